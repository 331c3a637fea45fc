// MCP's own client places three cubes through a server, raises the second, and deletes the third once it has been asked.
// It prints what it saw as JSON. Usage: handshake|stateless COMMAND [ARGUMENT...]
import * as statelessClient from "@modelcontextprotocol/client";
import * as statelessStdio from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const [kind, command, ...args] = process.argv.slice(2);
const isStateless = kind === "stateless";
const info = { name: "official-sdk", version: "1" };
const capabilities = { elicitation: { form: {} } };
const client = isStateless
  ? new statelessClient.Client(info, { capabilities, versionNegotiation: { mode: { pin: "2026-07-28" } } })
  : new Client(info, { capabilities });
const seen = { questions: [], results: [], progress: 0 };
client.setRequestHandler(isStateless ? "elicitation/create" : ElicitRequestSchema, (request) => {
  seen.questions.push(request.params.message);
  return { action: "accept", content: { allow: true } };
});

async function call(name, given) {
  const options = { onprogress: () => seen.progress++ };
  const request = { name, arguments: given };
  const result = await (isStateless ? client.callTool(request, options) : client.callTool(request, undefined, options));
  seen.results.push({ isError: result.isError, types: result.content.map((block) => block.type) });
}

async function main() {
  await client.connect(new (isStateless ? statelessStdio.StdioClientTransport : StdioClientTransport)({ command, args }));
  seen.tools = (await client.listTools()).tools.length;
  await call("place_actors", { what: "Cube", label: "Box_{n}", count: 3, step: { x: 200 }, at: { z: 900 } });
  await call("edit_actors", { edits: [{ where: { labels: ["$1[1]"] }, move: { z: 50 } }] });
  await call("delete_actors", { where: { label: "Box_3" } });
  await call("call_editor_tool", { name: "CaptureViewport" });
  await client.close();
  process.stdout.write(JSON.stringify(seen));
}

main();
