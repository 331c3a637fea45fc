// A server that speaks only revision 2026-07-28, made with the official SDK: on HTTP if PORT is set, else on stdio.
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { McpServer, acceptedContent, createMcpHandler, inputRequired } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const text = (words) => ({ content: [{ type: "text", text: words }] });
let grown = false;
let httpHandler;

function makeServer() {
  const server = new McpServer({ name: "stateless", version: "1.0.0" });
  const region = z.string().meta({ "x-mcp-header": "Region" });
  server.registerTool("locate", { inputSchema: z.object({ region }) }, async (given, context) => {
    const progressToken = context.mcpReq._meta.progressToken;
    await context.mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress: 1 } });
    return text(`in ${given.region}`);
  });
  server.registerTool("greet", { inputSchema: z.object({}) }, (given, context) => {
    const requestedSchema = z.object({ name: z.string() });
    const form = acceptedContent(context.mcpReq.inputResponses, "who", requestedSchema);
    const who = inputRequired.elicit({ message: "Who is there?", requestedSchema });
    return form ? text(`Hello, ${form.name}`) : inputRequired({ inputRequests: { who } });
  });
  const addGrown = () => server.registerTool("grown", {}, () => text("new"));
  server.registerTool("grow", {}, () => {
    grown = true;
    if (httpHandler) httpHandler.notify.toolsChanged();
    else addGrown();
    return text("grew");
  });
  if (grown) addGrown();
  server.registerResource("note", "note://one", {}, (uri) => ({ contents: [{ uri: uri.href, text: "A note" }] }));
  server.registerPrompt("review", {}, () => ({ messages: [{ role: "user", content: text("Review it").content[0] }] }));
  return server;
}

async function answer(incoming, outgoing) {
  const hangUp = new AbortController();
  outgoing.on("close", () => hangUp.abort());
  const { method, headers } = incoming;
  const body = method === "POST" ? Readable.toWeb(incoming) : undefined;
  const options = { method, headers, body, duplex: "half", signal: hangUp.signal };
  const response = await httpHandler.fetch(new Request(`http://127.0.0.1${incoming.url}`, options));
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  if (headers["mcp-method"] === "subscriptions/listen") console.error("subscribed");
  if (response.body) Readable.fromWeb(response.body).pipe(outgoing);
  else outgoing.end();
}

if (process.env.PORT) {
  httpHandler = createMcpHandler(makeServer, { legacy: "reject" });
  createServer(answer).listen(Number(process.env.PORT), "127.0.0.1", () => console.error("listening"));
} else {
  serveStdio(makeServer, { legacy: "reject" });
}
