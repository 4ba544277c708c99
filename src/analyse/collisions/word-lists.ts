// The lists are short on purpose: a word belongs here only if it means the same in nearly every server.

/** Verbs by the action that they name. A verb may name several. */
export const ACTIONS = {
  get: "get fetch retrieve read show view display return describe obtain lookup 获取 查看 查询 读取",
  list: "list enumerate 列出",
  search: "search find query lookup locate 搜索 查找 检索",
  create: "create make 创建 新建",
  add: "add insert 添加",
  generate: "generate 生成",
  update: "update edit modify change set patch 更新 修改 设置 编辑",
  delete: "delete remove erase destroy drop 删除 移除",
  run: "run execute exec invoke",
  start: "start launch begin",
  stop: "stop terminate kill",
  pause: "pause suspend",
  cancel: "cancel abort",
  send: "send post",
  copy: "copy duplicate clone",
  capture: "capture take",
  convert: "convert export save",
  download: "download export",
  validate: "validate verify",
  calculate: "calculate compute",
  analyze: "analyze analyse",
  summarize: "summarize summarise",
  complete: "complete finish",
  merge: "merge combine",
  compare: "compare diff",
  restart: "restart reboot",
  retry: "retry rerun",
  enable: "enable activate",
  disable: "disable deactivate",
  navigate: "navigate goto",
};

/** Words that do not narrow what a tool does. */
export const STOP_WORDS = `a an the this that these those it its is are be been was were has have do does will can of to in on at by
for from with into as and or if then their them they you your our s via per which what when where how also any each some one given
specific specified particular certain provided existing tool use used using about within single new all information info api mcp
found contained available`;

/** Words that say in what form a result comes, and not what it is: a level of detail, or a generation of the tool. */
export const FORMS = `detail detailed full simple simplified basic brief lite light lightweight min mini slim compact minimal concise verbose extended enhanced
advanced improved optimized smart quick fast raw formatted legacy deprecated comprehensive short rich paginated stream streaming`;

/** These are forms only at the end of a name: `get_page_json` is a page, but `get_json_file` is a kind of file. */
export const FORMATS = "json html markdown txt xml yaml csv";

/** Terms of two words, and the one word that each is read as. */
export const COMPOUNDS = `
knowledge base documents
pull request pr
web page page
web site website
file name filename
time zone timezone
meta data metadata
e mail email
look up lookup
go to goto`;

/** The words of a line are all read as its first. */
export const SYNONYMS = `
directory folder dir
document doc
repository repo
configuration config
statistic stat
database db
message msg
image picture photo
organization organisation org
application app
environment env
sheet worksheet
kubernetes k8s
markdown md
javascript js`;
