// An agent loop on Toolyard's REST face, for any OpenAI-compatible model endpoint. It needs only Node.
//
//   TOOLYARD_KEY=... MODEL=llama3.2 node examples/agent/agent.js "What is 2 + 3?"

const {
  TOOLYARD_URL = 'http://127.0.0.1:8888',
  TOOLYARD_KEY,
  TOOLYARD_VIEW = 'default',
  MODEL_URL = 'http://127.0.0.1:11434/v1',
  MODEL_KEY,
  MODEL,
} = process.env;
const MOST_ROUNDS = 10;

async function request(url, key, body) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

function toolyard(path, body) {
  return request(`${TOOLYARD_URL}/v1/tools${path}?view=${encodeURIComponent(TOOLYARD_VIEW)}`, TOOLYARD_KEY, body);
}

/** A failure goes to the model too, so that it can mend its call. */
async function invoke({ name, arguments: args }) {
  try {
    const { content, is_error } = await toolyard(`/${encodeURIComponent(name)}/invoke`, { arguments: args });
    const text = content.map((block) => block.text ?? `[${block.type}]`).join('\n');
    return is_error ? `Error: ${text}` : text;
  } catch (error) {
    return `Error: ${error.message}`;
  }
}

async function answer(question) {
  const { tools } = await toolyard('');
  const messages = [{ role: 'user', content: question }];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { choices } = await request(`${MODEL_URL}/chat/completions`, MODEL_KEY, { model: MODEL, messages, tools });
    const { message } = choices[0];
    if (!message.tool_calls?.length) return message.content;
    messages.push(message);
    for (const call of message.tool_calls) {
      console.error(`Calling ${JSON.stringify(call.function.name)}`);
      messages.push({ role: 'tool', tool_call_id: call.id, content: await invoke(call.function) });
    }
  }
  throw new Error(`The model had no answer after ${MOST_ROUNDS} rounds.`);
}

try {
  if (!MODEL || !process.argv[2]) throw new Error('Usage: MODEL=NAME TOOLYARD_KEY=KEY node agent.js "QUESTION"');
  console.log(await answer(process.argv[2]));
} catch (error) {
  console.error(error.message, error.cause?.message ?? '');
  process.exitCode = 1;
}
