// A phone's host: its panel lives at the GM's table, at the far end of a socket.
import { mount } from "./panel.js";
import { showInNotebook } from "./rule.js";

const RETRY_MS = 700;
const SILENCE_MS = 12_000;
const LOST = ["The connection is lost. Your seat is kept, and this page is reconnecting…", true];
// By the relay's closing code: what to say, and whether to try again unasked.
const PARTINGS = {
  1009: ["That entry was too long. Reconnecting…", true],
  4000: ["The GM's table is not open just now. Your seat is kept, and this page will reconnect by itself.", true],
  4001: ["This link does not open the table. Scan the code on the GM's screen again.", false],
  4002: ["The table has as many devices as it can take, and players come first. Close it on another one.", false],
  4003: ["The GM has removed this device from the table.", false],
  4004: ["Your seat is now open in another tab.", false],
  4005: ["That was too much at once. Reconnecting…", true],
};

const seatRoot = document.querySelector(".cl-panel");
const UNCHANGED = { effects: [] };
const banner = document.getElementById("connection");
const [bannerText, tryAgain] = banner.children;
const device = deviceToken();
const awaitedRules = new Map();
let socket, timer, awaited;
let sent = 0;
let keepsTrying = true;

function deviceToken() {
  const digits = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0"));
  try {
    localStorage["chaselib-device"] ??= digits.join("");
    return localStorage["chaselib-device"];
  } catch {
    return digits.join(""); // Where storage is refused, the seat lasts until a reload.
  }
}

const seatPanel = mount(seatRoot, {
  link: () => location.href,
  send({ kind, key = "", value = "", seen }) {
    if (seatRoot.inert || kind === "start") return UNCHANGED;
    socket.send(JSON.stringify({ id: ++sent, seen, kind, key, value }));
    return new Promise((resolve) => (awaited = resolve));
  },
});

function wait(ms, then) {
  clearTimeout(timer);
  timer = setTimeout(then, ms);
}

function hangUp() {
  clearTimeout(timer);
  if (socket) socket.onmessage = socket.onclose = null;
  socket?.close();
  seatRoot.inert = true;
  awaited?.(UNCHANGED);
  for (const answer of awaitedRules.values()) answer("");
}

function part([text, retries] = LOST) {
  hangUp();
  if (bannerText.textContent !== text) bannerText.textContent = text;
  banner.hidden = false;
  tryAgain.style.display = retries ? "none" : "";
  keepsTrying = retries;
  if (retries) wait(RETRY_MS, join);
}

function join() {
  hangUp();
  const address = new URL("socket", location.href.replace(/^http/, "ws"));
  // A chat app may have added to the link.
  const [code] = location.hash.match(/[0-9a-f]{32}/) ?? ["none"];
  socket = new WebSocket(address, ["chaselib-seat", device, code]);
  socket.onclose = (event) => part(PARTINGS[event.code]);
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  wait(SILENCE_MS, part);
}

function hear(reply) {
  wait(SILENCE_MS, part);
  awaitedRules.get(reply.rule)?.(reply.text);
  if (!reply.effects) return;
  const typed = seatRoot.inert && halfTyped();
  banner.hidden = true;
  seatRoot.inert = false;
  document.documentElement.dataset.game = reply.game;
  if (reply.id === sent) awaited(reply);
  else seatPanel.show(reply);
  if (typed) typeAgain(typed);
}

function halfTyped() {
  const box = seatRoot.querySelector(".cl-prompt input");
  return box && { box, text: box.value, prompt: box.closest(".cl-prompt").dataset.reveal };
}

// A table that was reloaded has the same roll to ask for, but not what was typed of it.
function typeAgain({ text, prompt }) {
  const now = halfTyped();
  if (!text || now?.prompt !== prompt || now.text) return;
  now.box.value = text;
  now.box.dispatchEvent(new Event("input", { bubbles: true }));
}

function openRule(event) {
  const place = event.target.closest("a[data-page]")?.dataset.page;
  if (!place) return;
  event.preventDefault();
  showInNotebook(new URL(place, location.href), async () => {
    socket.send(JSON.stringify({ id: 0, seen: 0, kind: "rule", key: place, value: "" }));
    return new Promise((resolve) => awaitedRules.set(place, resolve));
  });
}

document.documentElement.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
tryAgain.onclick = join;
addEventListener("hashchange", join);
addEventListener("online", () => keepsTrying && join());
// A phone that has slept may hold a dead socket without knowing it.
document.addEventListener("visibilitychange", () => !document.hidden && keepsTrying && join());
seatRoot.addEventListener("click", openRule);
seatPanel.start();
join();
