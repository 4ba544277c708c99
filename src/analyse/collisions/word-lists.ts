// General knowledge of the words that software uses. Word vectors know what is related; these say what is the same.

/** Verbs by what they do. A verb may do several things. */
export const ACTIONS = {
  get: "get fetch retrieve read show view display return describe inspect obtain load lookup look see check report tell provide open access print extract 获取 查看 查询 读取 返回",
  list: "list enumerate browse ls 列出",
  search: "search find query lookup look discover locate seek grep recall filter 搜索 查找 检索",
  create:
    "create add new make insert generate register post put append write store record log submit provision spawn draw compose manage upsert mkdir 创建 新建 添加 生成",
  update:
    "update edit modify change set patch put alter adjust configure replace write amend revise overwrite manage upsert 更新 修改 设置 编辑",
  delete: "delete remove erase destroy drop discard trash forget del rm 删除 移除",
  clear: "clear purge wipe flush truncate 清空",
  run: "run execute exec invoke call trigger evaluate eval perform",
  start: "start launch begin boot initiate trigger kick run",
  stop: "stop cancel abort halt terminate kill end quit close shutdown shut exit void",
  send: "send post publish deliver dispatch emit produce broadcast notify submit 发送",
  copy: "copy duplicate clone replicate",
  move: "move relocate transfer",
  rename: "rename",
  summarize: "summarize summarise",
  ingest: "ingest index",
  parse: "parse extract",
  scrape: "scrape crawl",
  play: "play",
  capture: "capture take grab",
  convert: "convert transform export transcode turn render 转换",
  download: "download export save pull dump",
  upload: "upload import push",
  merge: "merge combine join concatenate concat stitch",
  split: "split divide separate",
  compare: "compare diff",
  validate: "validate verify check confirm lint",
  calculate: "calculate compute estimate measure",
  analyze: "analyze analyse assess examine audit diagnose",
  enable: "enable activate",
  disable: "disable deactivate suspend",
  approve: "approve accept",
  reject: "reject deny decline refuse",
  link: "link connect attach associate relate bind",
  unlink: "unlink disconnect detach unbind",
  restore: "restore revert rollback undo recover",
  restart: "restart reboot reload",
  retry: "retry rerun",
  complete: "complete finish mark",
  navigate: "navigate goto go visit open",
  click: "click tap press",
  type: "type enter fill input",
  reply: "reply respond answer",
  schedule: "schedule book reserve",
  assign: "assign",
  grant: "grant",
  revoke: "revoke",
  archive: "archive",
  pause: "pause",
  resume: "resume continue",
  reset: "reset",
  install: "install",
  uninstall: "uninstall",
  wait: "wait await sleep",
} as const;
export type Action = keyof typeof ACTIONS;

export const STOP_WORDS = `a an the this that these those it its is are be been was were has have had do does did will would can
could may should must of to in on at by for from with into onto as and or but if so than then there their them they you your
we our us i s t e g eg etc via per such which what who whom whose when where how whether also any each some one given specific
specified particular certain provided existing tool use used using allow optional optionally including include about within
just please let like either both`;

/** Words of a name that narrow nothing. */
export const FILLERS = `info information detail detailed data all id by api mcp v1 v2 v3 v4 new enhanced advanced simple basic
extended improved legacy full single`;

/** Terms of two words, and the one word that each is read as. */
export const COMPOUNDS = `
knowledge base document
help center documentation
pull request pr
merge request pr
web page page
web site website
file name filename
file system filesystem
time zone timezone
data source datasource
meta data metadata
e mail email
virtual machine vm
look up lookup
set up setup
log in login
sign in login
log out logout
sign out logout
shut down shutdown
roll back rollback
go to goto
turn on enable
turn off disable`;

/** Each line holds words that name one thing. */
export const SYNONYMS = `
directory folder dir
document doc documentation kb
documentation doc manual
repository repo
configuration config setting preference option
information info detail metadata
statistic stat metric analytics
database db
message msg
email mail
image picture photo img
video movie clip
audio sound
user member person people account
user me self whoami
customer client buyer shopper
employee staff worker
company organization organisation org business
issue ticket bug case
task todo
event meeting appointment
comment reply remark
note memo
label tag
chat conversation
article page entry post
paper article publication
url link address uri
website site
application app program
parameter param argument arg
environment env
variable var
transaction tx
command cmd
expression expr
column field
row record
sheet worksheet tab
spreadsheet workbook
location place position
text content body string
query keyword term phrase q
name title
status state progress
history timeline
log output
error failure problem
version revision
price cost quote rate
amount sum value
count number total
size dimension
recent latest newest last
current active now
popular trending hot top
similar related
multiple batch bulk many several
permission access right
credential secret
alert warning alarm
notification notice
chart graph plot diagram
relation relationship link edge connection
schema structure definition
summary overview
path file filepath filename
start from begin since
end until
source origin src
destination target dest dst
limit max maximum
instance vm machine server host
job run build pipeline
deployment deploy release
package library module
song track
symbol ticker
stock equity share
booking reservation
shipment parcel package
color colour
markdown md
javascript js
kubernetes k8s
dialog dialogue popup modal`;

/** Each line holds words that exclude one another, which vectors put close together. */
export const ALTERNATIVES = `
before after
next previous
forward back backward
first last
left right
up down
top bottom
in out
on off
min max
minimum maximum
input output
incoming outgoing
inbound outbound
import export
upload download
push pull
push pop
open close closed
start stop end
buy sell
long short
deposit withdraw withdrawal
credit debit
payable receivable
sender recipient
source target
parent child children
public private
local remote global
internal external
read unread
read write
show hide
expand collapse
increase decrease
increment decrement
encode decode
encrypt decrypt
promote demote
grant revoke
allow block deny
whitelist blacklist
allowlist blocklist denylist
sent received
include exclude
login logout
undo redo
follower following
request response
row column
width height
horizontal vertical
header footer
key value
fill stroke
light dark
current historical forecast
past upcoming
active inactive archived deleted completed pending draft
second minute hour day week month quarter year
hourly daily weekly monthly quarterly yearly
text image audio video
json xml csv yaml html markdown pdf docx xlsx pptx svg png
user group team role organization
file directory
file folder
table view index database
issue commit branch tag release
cpu memory disk network
mean median mode
post put patch
ios android macos windows linux
walking driving cycling bicycling transit`;
