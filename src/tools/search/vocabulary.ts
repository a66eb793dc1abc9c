const words = (text: string): string[] => text.trim().split(/\s+/);

/** Words that say nothing of what a tool does. */
export const STOP_WORDS = new Set(
  words(`
  a about after again all also am an and any are as at be because been before being between both but by can could d
  did do does doing don during each either etc even ever few for from further had has have having he hello her here
  hey hi him his how however i if in into is it its itself just kindly ll m many may me might more most much must my
  myself no nor not of off on once only or other our ours over own per please re really s same shall she should so
  some such t than thank thanks that the their them then there these they this those through to too until up upon
  us ve very via was we were what when where whether which while who whom whose why will with within without would
  you your yours`),
);

/** Words that frame a request, whatever it is about. They count for little in a query. */
export const FRAMING_WORDS = words(`
  ability able access allow appreciate ask assist assistance available based best certain comprehensive
  detail different easy explore extensive find get give good great help helpful highly including information
  interested know let like look make need new offer option particular plugin possible provide range regarding
  related relevant several show specific specifically suggest sure tell thing tool try use user using various want way
  wide wondering`);

/** Each line holds words that often stand for each other. A query's word also finds the others, at a lower weight. */
export const RELATED_WORDS = `
  create add make new generate insert
  delete remove erase destroy drop purge
  update edit modify change patch alter
  get fetch retrieve read obtain
  search find lookup query discover
  list enumerate browse
  write save store
  send post publish submit
  run execute invoke launch
  start begin launch
  stop cancel kill terminate abort
  copy duplicate clone
  move rename transfer
  convert conversion transform export
  check validate verify
  analyze analyse analysis analytics insight
  summarize summarise summary digest tldr
  compare comparison diff difference
  recommend recommendation suggestion
  calculate calculator compute math mathematics arithmetic formula equation
  translate translation language multilingual
  monitor track watch alert
  extract scrape crawl parse
  folder directory dir
  file document doc
  spreadsheet excel xlsx sheet csv
  presentation slide powerpoint pptx ppt
  image picture photo photograph pic img
  video clip youtube
  movie film cinema tv
  audio sound voice speech
  music song playlist album artist
  podcast episode
  chart graph plot diagram visualize visualization
  web website webpage site url link page internet
  database db sql table
  repository repo git github
  issue bug ticket
  task todo reminder
  note memo
  email mail inbox
  message chat sms conversation
  calendar schedule meeting appointment event
  time clock timezone date
  user account member profile
  person people contact
  company business organization firm
  settings configuration config preference
  password credential secret
  login signin authenticate auth
  security vulnerability hack breach threat
  error exception failure
  code program programming script software developer
  command shell terminal bash
  kubernetes k8s
  javascript js
  weather forecast temperature rain snow climate
  map location place address coordinates
  route directions navigation
  travel trip vacation holiday tour itinerary destination
  hotel accommodation lodging stay
  flight airline airport plane
  train rail railway subway metro transit
  car vehicle automobile auto
  book reserve reservation
  book novel author literature
  restaurant dining food meal cuisine
  recipe cook ingredient meal dish
  diet nutrition calorie
  health medical medicine clinical disease doctor
  fitness workout exercise gym
  buy purchase shop order product
  price cost cheap budget
  discount coupon deal promo sale
  pay payment invoice billing
  finance financial stock invest investment market equity
  crypto cryptocurrency bitcoin ethereum blockchain
  currency forex exchange dollar euro
  loan mortgage credit
  house home apartment property estate rent
  job career hire recruit employment vacancy
  resume cv
  law legal regulation legislation court
  news headline article
  paper research academic scholarly study publication
  learn course lesson education teach tutorial
  quiz flashcard exam
  game gaming play puzzle
  sport football soccer basketball baseball hockey
  advertising ad marketing campaign
  clothes clothing fashion outfit apparel wear
  review rating feedback
  latest recent current today`
  .trim()
  .split('\n')
  .map(words);

/** Many servers describe their tools in Chinese. These pairs let a query in either language find the other. */
export const TRANSLATIONS = words(`
  search:搜索 query:查询 get:获取 list:列表 create:创建 generate:生成 add:添加 delete:删除 update:更新 modify:修改
  read:读取 write:写入 save:保存 send:发送 download:下载 upload:上传 convert:转换 translate:翻译 calculate:计算
  analyze:分析 analysis:分析 recommend:推荐 execute:执行 open:打开 close:关闭 login:登录 cancel:取消 parse:解析
  extract:提取 export:导出 merge:合并 compress:压缩 recognize:识别 summary:摘要 statistics:统计 detail:详情
  file:文件 folder:目录 directory:目录 document:文档 table:表格 text:文本 image:图片 image:图像 screenshot:截图
  video:视频 audio:音频 voice:语音 music:音乐 movie:电影 book:图书 article:文章 paper:论文 note:笔记 chart:图表
  webpage:网页 website:网站 link:链接 browser:浏览 email:邮件 message:消息 comment:评论 news:新闻 trending:热榜
  trending:热门 trending:热搜 ranking:排行 ranking:榜单 topic:话题 user:用户 account:账户 password:密码 code:代码
  repository:仓库 project:项目 task:任务 data:数据 server:服务 model:模型 template:模板 component:组件 log:日志
  time:时间 date:日期 calendar:日历 lunar:农历 meeting:会议 weather:天气 forecast:预报 map:地图 city:城市
  address:地址 location:位置 coordinates:坐标 route:路线 distance:距离 train:火车 train:列车 station:车站
  ticket:车票 ticket:余票 flight:航班 hotel:酒店 travel:旅游 recipe:菜谱 ingredient:食材 restaurant:餐厅
  stock:股票 fund:基金 price:价格 market:市场 finance:金融 financial:财务 currency:货币 trade:交易 company:公司
  company:企业 order:订单 product:商品 payment:支付 invoice:发票 game:游戏 technology:科技 health:健康 law:法律`).map(
  (pair) => pair.split(':'),
);
