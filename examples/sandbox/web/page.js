// Keeps the page up to date without reloading it, so that the reader's place in the channel is kept.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const channel = byId("channel");
const line = /** @type {HTMLInputElement} */ (byId("line"));

/** The server last sent this HTML for each element, by its id. */
const sent = /** @type {Map<string, string>} */ (new Map());

/** The message with this id is brought into view as soon as it is there. A link shows it from its top. */
let wanted = { id: location.hash.slice(1), isLinked: true };

/**
 * Gives an element the children of a newer one. Those that have not changed are left alone.
 * @param {Element} newer
 */
function patch(newer) {
  const part = byId(newer.id);
  const children = Array.from(newer.children);
  const ids = new Set(children.map((child) => child.id));
  Array.from(part.children).forEach((child) => ids.has(child.id) || child.remove());
  children.forEach((child, index) => {
    const old = document.getElementById(child.id);
    const hasChanged = sent.get(child.id) !== child.outerHTML;
    sent.set(child.id, child.outerHTML);
    if (!old) {
      part.insertBefore(child, part.children[index] || null);
    } else if (hasChanged && old.tagName === "ARTICLE") {
      // A countdown changes every second, which must not take a button from under a finger.
      const [now, next] = [Array.from(old.children), Array.from(child.children)];
      now.slice(next.length).forEach((piece) => piece.remove());
      next.forEach((piece, at) => (now[at] ? piece.isEqualNode(now[at]) || now[at].replaceWith(piece) : old.append(piece)));
    } else if (hasChanged) {
      old.replaceWith(child);
    }
  });
}

/**
 * Makes a change, and then stays at the foot of the channel or else with the message that was being read.
 * @param {() => void} change
 */
function keepingPlace(change) {
  const isAtFoot = channel.scrollHeight - channel.scrollTop - channel.clientHeight < 4;
  const edge = channel.getBoundingClientRect().top;
  const inView = Array.from(channel.children).filter((one) => one.getBoundingClientRect().bottom > edge);
  const tops = inView.map((one) => one.getBoundingClientRect().top);
  change();
  const kept = inView.findIndex((one) => one.isConnected);
  if (isAtFoot) {
    channel.scrollTop = channel.scrollHeight;
  } else if (kept >= 0) {
    channel.scrollTop += inView[kept].getBoundingClientRect().top - tops[kept];
  }
}

function showWanted() {
  const message = document.getElementById(wanted.id);
  if (message) {
    message.scrollIntoView({ block: wanted.isLinked ? "start" : "nearest" });
    message.animate({ background: ["#5865f24d", "transparent"] }, 1500);
    wanted.id = "";
  }
}

/** @param {string} text */
const showFault = (text) => keepingPlace(() => (byId("fault").textContent = text));

/**
 * Fetches a path for this page's player and place.
 * @param {string} path
 * @param {string} name
 * @param {string} value
 */
function ask(path, name, value) {
  const query = new URLSearchParams(location.search);
  query.set(name, value);
  return fetch(`${path}?${query}`);
}

async function follow() {
  for (let seen = ""; ; ) {
    const { html, digest } = await (await ask("/live", "seen", seen)).json();
    const parts = document.createElement("template");
    parts.innerHTML = html;
    keepingPlace(() => Array.from(parts.content.children).forEach(patch));
    showWanted();
    seen = digest;
  }
}

async function suggest() {
  const typed = line.value;
  const html = await (await ask("/suggestions", "line", typed)).text();
  if (typed === line.value) {
    byId("suggestions").innerHTML = html;
  }
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const body = new URLSearchParams();
  new FormData(form).forEach((value, name) => body.append(name, String(value)));
  if (event.submitter instanceof HTMLButtonElement) {
    body.append(event.submitter.name, event.submitter.value);
  }
  const { answer, fault } = await (await fetch(form.action, { method: "POST", body })).json();
  showFault(fault || "");
  if (!fault && form.contains(line) && line.value === body.get("line")) {
    line.value = "";
    suggest();
  }
  wanted = { id: answer || "", isLinked: false };
  showWanted();
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.closest("header")) {
    location.href = target.value;
  } else if (target instanceof HTMLSelectElement && !target.multiple) {
    target.form?.requestSubmit();
  }
});

// A link to a message on this page loads nothing, and may be pressed twice.
channel.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement) {
    wanted = { id: target.hash.slice(1), isLinked: true };
    showWanted();
  }
});

byId("suggestions").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) {
    line.value = target.value;
    line.focus();
    suggest();
  }
});

line.addEventListener("input", suggest);
suggest();
follow().catch(() => showFault("The sandbox has stopped."));
