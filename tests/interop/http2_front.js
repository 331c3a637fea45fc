// TLS and HTTP/2 in front of a plain server, as Google has in front of Gemini. Usage: PEM_FILE TARGET_PORT
// A line on stdin makes it mistreat its connections: "goaway" retires them, and "drop" cuts them.
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { constants, createSecureServer } from "node:http2";
import { createInterface } from "node:readline";
import { constants as zlib, createGzip } from "node:zlib";

const [pemFile, targetPort] = process.argv.slice(2);
const pem = readFileSync(pemFile);
const server = createSecureServer({ key: pem, cert: pem });
const sessions = new Set();
const ignore = () => {};

server.on("session", (session) => {
  console.error("connected");
  sessions.add(session);
  session.on("close", () => sessions.delete(session));
});

server.on("stream", (stream, received) => {
  const headers = Object.fromEntries(Object.entries(received).filter(([name]) => !name.startsWith(":")));
  const target = { host: "127.0.0.1", port: targetPort, method: received[":method"], path: received[":path"] };
  const forwarded = request({ ...target, headers, agent: false }, (answer) => {
    const type = answer.headers["content-type"];
    stream.respond({ ":status": answer.statusCode, "content-type": type, "content-encoding": "gzip" });
    answer.pipe(createGzip({ flush: zlib.Z_SYNC_FLUSH })).pipe(stream);
  });
  forwarded.on("error", () => stream.close(constants.NGHTTP2_INTERNAL_ERROR));
  stream.on("error", ignore);
  stream.on("close", () => forwarded.destroy());
  stream.pipe(forwarded);
});

createInterface({ input: process.stdin }).on("line", (line) => {
  for (const session of sessions) line === "goaway" ? session.close() : session.destroy(new Error("dropped"));
  console.error(line);
});
server.listen(Number(process.env.PORT), "127.0.0.1", () => console.error("listening"));
