#!/usr/bin/env node
const require=process.getBuiltinModule("node:module").createRequire(import.meta.url);
var nt=Object.create;var k=Object.defineProperty;var ot=Object.getOwnPropertyDescriptor;var rt=Object.getOwnPropertyNames;var st=Object.getPrototypeOf,it=Object.prototype.hasOwnProperty;var w=(t=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(t,{get:(e,n)=>(typeof require<"u"?require:e)[n]}):t)(function(t){if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+t+'" is not supported')});var E=(t,e,n)=>()=>{if(n)throw n[0];try{return t&&(e=t(t=0)),e}catch(r){throw n=[r],r}};var C=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(n){throw e=0,n}},ct=(t,e)=>{for(var n in e)k(t,n,{get:e[n],enumerable:!0})},lt=(t,e,n,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of rt(e))!it.call(t,i)&&i!==n&&k(t,i,{get:()=>e[i],enumerable:!(r=ot(e,i))||r.enumerable});return t};var v=(t,e,n)=>(n=t!=null?nt(st(t)):{},lt(e||!t||!t.__esModule?k(n,"default",{value:t,enumerable:!0}):n,t));var D=C((xt,P)=>{P.exports=w("./cli-check.cjs")});var I=C((wt,L)=>{L.exports=w("./cli-capture.cjs")});var _=C((Ct,W)=>{W.exports=w("./cli-fix.cjs")});var z=C((vt,H)=>{H.exports=w("./cli-split.cjs")});var V=C((yt,J)=>{J.exports=w("./cli-audit.cjs")});var F=C((Ot,B)=>{B.exports=w("./cli-explain.cjs")});var T=C((At,G)=>{G.exports=w("./cli-init.cjs")});var g,at,ht,K,Q=E(()=>{g=new Uint32Array(65536),at=(t,e)=>{let n=t.length,r=e.length,i=1<<n-1,c=-1,a=0,h=n,l=n;for(;l--;)g[t.charCodeAt(l)]|=1<<l;for(l=0;l<r;l++){let d=g[e.charCodeAt(l)],f=d|a;d|=(d&c)+c^c,a|=~(d|c),c&=d,a&i&&h++,c&i&&h--,a=a<<1|1,c=c<<1|~(f|a),a&=f}for(l=n;l--;)g[t.charCodeAt(l)]=0;return h},ht=(t,e)=>{let n=e.length,r=t.length,i=[],c=[],a=Math.ceil(n/32),h=Math.ceil(r/32);for(let o=0;o<
a;o++)c[o]=-1,i[o]=0;let l=0;for(;l<h-1;l++){let o=0,u=-1,y=l*32,x=Math.min(32,r)+y;for(let s=y;s<x;s++)g[t.charCodeAt(s)]|=1<<s;for(let s=0;s<n;s++){let O=g[e.charCodeAt(s)],m=c[s/32|0]>>>s&1,p=i[s/32|0]>>>s&1,N=O|o,U=((O|p)&u)+u^u|O|p,A=o|~(U|u),q=u&U;A>>>31^m&&(c[s/32|0]^=1<<s),q>>>31^p&&(i[s/32|0]^=1<<s),A=A<<1|m,q=q<<1|p,u=q|~(N|A),o=A&N}for(let s=y;s<x;s++)g[t.charCodeAt(s)]=0}let d=0,f=-1,$=l*
32,j=Math.min(32,r-$)+$;for(let o=$;o<j;o++)g[t.charCodeAt(o)]|=1<<o;let M=r;for(let o=0;o<n;o++){let u=g[e.charCodeAt(o)],y=c[o/32|0]>>>o&1,x=i[o/32|0]>>>o&1,s=u|d,O=((u|x)&f)+f^f|u|x,m=d|~(O|f),p=f&O;M+=m>>>r-1&1,M-=p>>>r-1&1,m>>>31^y&&(c[o/32|0]^=1<<o),p>>>31^x&&(i[o/32|0]^=1<<o),m=m<<1|y,p=p<<1|x,f=p|~(s|m),d=m&s}for(let o=$;o<j;o++)g[t.charCodeAt(o)]=0;return M},K=(t,e)=>{if(t.length<e.length){
let n=e;e=t,t=n}return e.length===0?t.length:t.length<=32?at(t,e):ht(t,e)}});function R(t,e=100){return`\`${ut(t,e).replace(/\s+/g," ").replaceAll("`","'")||" "}\``}function ut(t,e){return t.length>e?`${t.slice(0,e-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:t}function X(t){return t.length>1?`${t.slice(0,-1).join(", ")} and ${t.at(-1)}`:t[0]??""}var Y=E(()=>{"use strict"});var tt={};ct(tt,{nearest:()=>Z,suggest:()=>pt});function Z(t,e){let n=i=>K(t.slice(0,100).toLowerCase(),i.toLowerCase()),[r]=[...e].sort((i,c)=>n(i)-n(c));return r!==void 0&&n(r)<=Math.max(2,r.length*.4)?r:void 0}function pt(t,e){let n=Z(t,e);return n===void 0?`The choices are ${X(e.map(r=>R(r)))}.`:`Did you mean ${R(n)}?`}var et=E(()=>{"use strict";Q();Y()});var b="0.1.0";var S={check:()=>Promise.resolve().then(()=>v(D(),1)),capture:()=>Promise.resolve().then(()=>v(I(),1)),fix:()=>Promise.resolve().then(()=>v(_(),1)),split:()=>Promise.resolve().then(()=>v(z(),1)),audit:()=>Promise.resolve().then(()=>v(V(),1)),explain:()=>Promise.resolve().then(()=>v(F(),1)),init:()=>Promise.resolve().then(()=>v(T(),1))},dt=`toolsurface ${b}: shows what a change does to an MCP serve\
r's tool list.

Commands
  check [SOURCE]       count a server's tools and find problems; with --base, also show what changed
  capture [SOURCE]     save a server's tool list as a JSON snapshot
  fix [CODEMOD...]     edit the server's source: close-schemas, sort-tools, spotlight, cache-hints
  split [SOURCE]       propose how to divide a server, by which tools are used together
  audit FILE           report on all the servers in an MCP client's config together
  explain [RULE]       show what a rule finds, and why it matters
  init                 write a config and a GitHub workflow for this repository

SOURCE is "-- COMMAND...", a URL or a JSON file with a tool list. Without one, the servers in toolsurface.json are used.

Examples
  toolsurface check -- node dist/server.js
  toolsurface check --base main -- uv run my-server
  toolsurface capture https://example.com/mcp -o tools.lock.json
  toolsurface fix --dry-run

Run toolsurface COMMAND --help for a command's options.
Exit codes: 0 success, 1 found problems, 2 could not run.`;async function ft(t){let e=t.slice(0,t.includes("--")?t.indexOf("--"):void 0),n=t.length===0||t[0]==="help"||e.some(h=>h==="--help"||h==="-h"),[r="",...i]=t[0]==="help"?t.slice(1):t,c=Object.hasOwn(S,r)?S[r]:void 0;if(n||r==="--version"||r==="-v"){let h=n?(await c?.())?.help??dt:b;return await new Promise(l=>process.stdout.write(`${h}
`,l)),0}if(c)return(await c()).run(i);let{suggest:a}=await Promise.resolve().then(()=>(et(),tt));return process.stderr.write(`toolsurface: Unknown command. ${a(r,Object.keys(S))}
`),2}ft(process.argv.slice(2)).then(t=>process.exit(t));
