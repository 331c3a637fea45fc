// OpenAI's own client runs a job with one tool at OPENAI_BASE_URL, and prints the last answer. With the
// argument "responses", it does so through the Responses API.
import OpenAI from "openai";

const client = new OpenAI({ maxRetries: 0 });

const parameters = { type: "object", properties: { name: { type: "string", description: "A label." } } };

/** @returns {Promise<void>} */
async function respond() {
  const request = {
    model: "tiny",
    instructions: "Be brief.",
    store: false,
    include: ["reasoning.encrypted_content"],
    parallel_tool_calls: true,
    tools: [{ type: "function", name: "find", description: "Finds an actor.", parameters, strict: false }],
  };
  const input = [{ role: "user", content: [{ type: "input_text", text: "Find the door." }] }];
  for await (const event of await client.responses.create({ ...request, input, stream: true })) {
    if (event.type === "response.output_item.done") input.push(event.item);
  }
  input.push({ type: "function_call_output", call_id: input.at(-1).call_id, output: "A door." });
  // The helper puts the answer together from every kind of event, and so checks the stand-in's.
  const last = await client.responses.stream({ ...request, input }).finalResponse();
  console.log(last.output_text ?? last.output.at(-1).content[0].text);
}

/** @returns {Promise<void>} */
async function chat() {
  const models = await client.models.list();
  const find = { name: "find", description: "Finds an actor.", parameters, function: () => "A door." };
  const runner = client.chat.completions.runTools({
    model: models.data[0].id,
    stream: true,
    stream_options: { include_usage: true },
    parallel_tool_calls: true,
    messages: [
      { role: "system", content: "Be brief." },
      { role: "user", content: "Find the door." },
    ],
    tools: [{ type: "function", function: find }],
  });
  console.log(await runner.finalContent());
}

if (process.argv[2] === "responses") respond();
else chat();
