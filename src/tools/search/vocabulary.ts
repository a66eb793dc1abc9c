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
