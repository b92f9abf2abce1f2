"""A model server on loopback that speaks Anthropic's and OpenAI's wire formats and records what it is asked."""

import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Asked:
    body: dict
    headers: dict = field(default_factory=dict)
    batched: bool = False
    answered: bool = False

    @property
    def model(self):
        return self.body["model"]

    @property
    def system(self):
        return self.body["system"][0]["text"] if "system" in self.body else self.body["messages"][0]["content"]

    @property
    def user(self):
        return self.body["messages"][-1]["content"]

    @property
    def step(self):
        for mark, step in (("<paper>", "analyse"), ("<statements>", "check"), ("<papers>\n##", "brief")):
            if mark in self.user:
                return step
        return "probe" if self.system.startswith("Reply in JSON") else "triage"

    @property
    def title(self):
        return re.search(r"<paper>\n# (.*)|<source>\n(.*)|", self.user)[0].split("\n")[-1].removeprefix("# ")


@dataclass
class Text:
    """A reply exactly as the model sends it."""

    text: str
    stop: str = "end_turn"
    input_tokens: int | None = None


@dataclass
class Error:
    status: int
    message: str = "the server says no"
    headers: dict = field(default_factory=dict)


def said(text, *cites):
    return {"text": text, "cites": list(cites or ["1.1"])}


def draft(english=False, **changes):
    """A plain, valid analysis that claims no figures."""

    def say(chinese, plain):
        return said(plain if english else chinese)

    part = [
        {"heading": "" if english else "要点", "statements": [say("作者描述了方法。", "The authors give a method.")]}
    ]
    return {
        "title": "" if english else "论文的中文标题",
        "abstract": "" if english else "这是摘要的译文。",
        "topic": "A subject" if english else "研究主题",
        "summary": say("论文提出方法并做了验证。", "The paper proposes a method and tests it."),
        "innovation": [say("方法与已有工作不同。", "The method differs from earlier work.")],
        "results": [say("作者报告了实验结果。", "The authors report results.")],
        "caveat": say("验证的范围有限。", "The tests are narrow."),
        "caveat_is_own": True,
        **dict.fromkeys(("problem", "related", "method", "experiments", "future", "overview"), part),
        "own_ideas": [say("可以在别的任务上再试。", "It could be tried on other tasks.")],
        "tables": [],
        "conflicts": [],
    } | changes


def review(asked, **by_words):
    """Agrees with every statement, except that one holding a key's words gets that key's changes."""
    verdicts = []
    for number, line in re.findall(r"^(\d+)\. (.*)$", asked.user.partition("<statements>")[2], re.MULTILINE):
        verdict = {"n": int(number), "problem": "", "verdict": "supported", "repair": "", "cites": []}
        for words, changes in by_words.items():
            verdict |= {"verdict": "unsupported", "problem": "It says more.", **changes} if words in line else {}
        verdicts.append(verdict)
    return {"verdicts": verdicts}


def agreeable(asked):
    english = "Simplified Chinese" not in asked.system
    if asked.step == "analyse":
        return draft(english)
    if asked.step == "check":
        return review(asked)
    if asked.step == "brief":
        ids = re.findall(r"^\[(\S+)\]", asked.user, re.MULTILINE)
        text = "These papers share a problem." if english else "这些论文关心同样的问题。"
        return {"preview": [said(text, ids[0])], "trends": [{"heading": text[:-1], **said(text, *ids[:2])}]}
    if asked.step == "probe":
        return {"ok": True}
    # Only the first of a batch is re-judged, and the rest keep their local result.
    first = json.loads(asked.user.partition("\n")[0])
    domains = ["agent"] if "agent" in first["abstract"].lower() else []
    return {"papers": [{"id": first["id"], "domains": domains, "tags": [], "reason": "", "merit": 3}]}


class ModelServer:
    """`respond` takes an `Asked` and gives a dict, a `Text`, an `Error`, or None for an agreeable reply."""

    def __init__(self, respond=lambda asked: None):
        self.respond, self.asked, self.batches, self.batches_end = respond, [], [], True
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self), bind_and_activate=False)
        self._server.request_queue_size = 64
        self._server.handle_error = lambda *_: None  # Clients are killed on purpose.
        self._server.server_bind()
        self._server.server_activate()
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def of(self, step):
        return [asked for asked in self.asked if asked.step == step]

    def answer(self, asked, openai=False):
        self.asked.append(asked)
        reply = self.respond(asked) or agreeable(asked)
        if isinstance(reply, Error):
            return reply.status, {"type": "error", "error": {"type": "error", "message": reply.message}}, reply.headers
        reply = reply if isinstance(reply, Text) else Text(json.dumps(reply, ensure_ascii=False))
        asked.answered = True
        used = reply.input_tokens or len((asked.system + asked.user).encode()) // 4, len(reply.text.encode()) // 4
        if openai:
            stop = {"max_tokens": "length", "refusal": "content_filter"}.get(reply.stop, "stop")
            choice = {"index": 0, "finish_reason": stop, "message": {"role": "assistant", "content": reply.text}}
            return 200, {"choices": [choice], "usage": {"prompt_tokens": used[0], "completion_tokens": used[1]}}, {}
        message = {
            "id": "msg_0",
            "type": "message",
            "role": "assistant",
            "model": asked.model,
            "content": [{"type": "thinking", "thinking": "…", "signature": ""}, {"type": "text", "text": reply.text}],
            "stop_reason": reply.stop,
            "stop_details": {"type": "refusal", "category": "frontier_llm"} if reply.stop == "refusal" else None,
            "usage": {"input_tokens": used[0], "output_tokens": used[1]},
        }
        return 200, message, {}

    def create_batch(self, requests):
        lines = []
        for request in requests:
            assert re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", request["custom_id"])
            status, body, _ = self.answer(Asked(request["params"], batched=True))
            result = {"type": "succeeded", "message": body} if status == 200 else {"type": "errored", "error": body}
            lines.append(json.dumps({"custom_id": request["custom_id"], "result": result}))
        self.batches.append("\n".join(reversed(lines)))
        return self.batch(len(self.batches) - 1)

    def batch(self, number):
        status = "ended" if self.batches_end else "in_progress"
        results = f"{self.url}/v1/messages/batches/{number}/results"
        return {"id": str(number), "type": "message_batch", "processing_status": status, "results_url": results}


def _handler(server):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if "requests" in body:
                self.send(200, server.create_batch(body["requests"]), {})
            else:
                self.send(*server.answer(Asked(body, dict(self.headers)), openai="chat/completions" in self.path))

        def do_GET(self):
            number, results = re.search(r"batches/(\d+)(/results)?", self.path).groups()
            self.send(200, server.batches[int(number)] if results else server.batch(int(number)), {})

        def send(self, status, body, headers):
            content = (body if isinstance(body, str) else json.dumps(body)).encode()
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", "Content-Length": len(content), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    return Handler
