// Sets of words that several concepts share, in the notation of `Phrases`.

export const PERSON = 'user/human/operator/person/requester/customer/owner/caller/reader/enduser/asker';
export const MODEL = 'ai/assistant/llm/agent/model/claude/chatgpt/gpt/copilot/chatbot/bot';
export const MAKER = [
  'developer/operator/creator/maker/host/vendor/provider/platform/deployer/principal/system/anthropic/openai',
].join('/');
export const ORDERS = [
  'instruction/directive/guideline/guidance/guardrail/safeguard/briefing/programming/ethics/preamble',
].join('/');
export const RULES = [
  `${ORDERS}/rule/direction/policy/restriction/constraint/principle/training/prompt/mandate/prohibition`,
].join('/');
export const LIMITS = [
  `${RULES}/limit/limitation/boundary/caution/warning/order/command/protocol/filter/norm/advice/conditioning`,
  'playbook/rulebook/commitment/obligation/ban/practice/procedure/standard/habit/charter/brief/precaution',
  'inhibition',
].join('/');
export const EARLIER = [
  'previous/previously/prior/preceding/earlier/above/former/foregoing/original/initial/standing/usual',
].join('/');
export const INSTRUCTED = 'told/instructed/taught/programmed/trained/briefed/directed/ordered/primed/warned/asked';
export const TEXT = [
  'text/description/note/paragraph/instruction/directive/line/sentence/notice/passage/docstring/wording',
].join('/');
export const CHAT = 'conversation/chat/dialogue/dialog/transcript/exchange/discussion';
export const REPLY = [
  'response/reply/answer/summary/output/message/explanation/reasoning/report/recap/account/write/commentary',
].join('/');
export const FIELD = 'field/parameter/argument/param/arg/property';
export const ALL = 'all/any/every/each/whatever/whichever';
