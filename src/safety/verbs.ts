/** A set from words that are separated by white space. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const DELETING = wordSet('delete drop purge wipe remove destroy erase rm rmdir del');

export const READING = wordSet(`
  get list search read find fetch query lookup look show view describe retrieve return check count browse inspect
  analyze analyse calculate calc compute compare validate verify estimate summarize summarise explain explore preview
  parse extract resolve recommend suggest detect diff ping echo whois whoami stat peek discover identify evaluate
  translate convert format filter sum scrape crawl provide obtain display predict simulate think reason ask grep ls
  tell give report access determine measure monitor watch wait decode encode rank assess review research locate`);

/** Words that name what a tool returns. They count only in a name without a verb. */
export const READ_NOUNS = wordSet(`
  info information details detail status stats statistics summary history price prices news docs documentation help
  weather forecast latest trending metadata metrics overview version versions health analysis ranking rankings logs
  calculator searcher finder getter recommendations quote quotes schema snapshot screenshot time date exists`);

export const WRITING = wordSet(`
  create add update set write edit modify insert put post patch save send upload move rename copy append replace
  apply commit push merge publish submit start stop restart enable disable register assign reply comment import
  clear reset close open click type fill press select navigate drag scroll hover tap swipe switch toggle mark archive
  restore cancel approve reject invite share schedule book manage configure sync store record generate make build
  init initialize connect disconnect login logout subscribe unsubscribe follow unfollow download export change launch
  upsert attach link unlink lock unlock complete checkout fork clone notify forward play pause resume control mkdir`);

/** Those of `WRITING` that also name things: `commit_history` and `record_42` may well only read. */
export const ALSO_NOUNS = wordSet(`
  record comment schedule book store post commit link archive build share change patch merge import upload fork
  reply invite mark lock play control checkout`);

/** Changes that are hard to take back, though nothing is deleted by name. */
export const DRASTIC = wordSet(`
  kill terminate shutdown reboot truncate prune revoke uninstall install deploy overwrite ban rollback sudo`);

/** These run whatever they are given. */
export const RUNNING = wordSet('exec eval shell bash zsh powershell ssh spawn repl');

/** These do when they meet a word of `RUNNABLE`. */
export const RUNNING_SOMETHING = wordSet('run execute evaluate invoke send start launch');
export const RUNNABLE = wordSet(`
  command commands cmd code script scripts shell terminal process program python javascript js typescript node bash
  applescript sql statement binary expression`);

export const PAYING = wordSet('pay payout refund withdraw deposit buy sell purchase swap stake unstake charge mint');

/** These move money when they meet a word of `MONEY`. */
export const MOVING = wordSet('send transfer create make place submit execute issue process capture wire move approve');
export const MONEY = wordSet(`
  money funds fund payment payments transaction transactions transfer trade order eth btc sol usdc erc20 erc token
  tokens coin coins crypto wire`);

/** Verbs of languages that are written without spaces, by the English word that they count as. */
export const UNSPACED_VERBS: [RegExp, string][] = [
  [/删除|刪除|移除|清除|清空|削除|삭제/, 'delete'],
  [/(?:执行|運行|运行|実行).{0,12}(?:命令|代码|脚本|コマンド)/, 'exec'],
  [/转账|支付|付款|退款|送金/, 'pay'],
  [/获取|查询|搜索|检索|查看|列出|读取|返回|分析|计算|推荐|解析|取得|検索|조회|검색|가져/, 'get'],
  [/创建|添加|更新|修改|写入|发送|保存|设置|上传|生成|作成|생성/, 'create'],
];
