"use strict";
// All that comes from the computer is put in with textContent, so names stay text.

const { words, mostBytes } = JSON.parse(document.body.dataset.given);
const POLL_MILLISECONDS = 1000;
const UPLOAD_MILLISECONDS = 160000;
const WORTH_RESENDING = [0, 408, 429, 503];

const main = document.querySelector("main");
let sheet = { version: 0 };
let cards = [];

function newCard(seat) {
  const card = document.getElementById("card").content.firstElementChild.cloneNode(true);
  card.querySelector(".gallery span").textContent = words.gallery;
  card.querySelector(".camera span").textContent = words.camera;
  card.querySelector("button").textContent = words.resend;
  for (const input of card.querySelectorAll("input")) {
    // The players may change while the camera is open; the photo is for the one who was shown.
    let seating = null;
    input.addEventListener("click", () => (seating = sheet.seating));
    input.addEventListener("change", () => {
      if (input.files.length) send(card, seat, input.files[0], seating ?? sheet.seating);
      input.value = "";
    });
  }
  return card;
}

function tableCard() {
  const card = newCard("table");
  card.classList.add("table");
  card.querySelector("h2").textContent = words.table;
  card.querySelector(".note").textContent = words.tableHint;
  return card;
}

function show(next) {
  if (next.seats.length !== cards.length) {
    // Cards stay where they can: a camera that is open belongs to one of them.
    const table = main.querySelector(".table") || tableCard();
    cards = next.seats.map((_, seat) => cards[seat] || newCard(seat));
    main.replaceChildren(...cards, table);
  }
  sheet = next;
  sheet.seats.forEach((seat, index) => showSeat(cards[index], seat));
  showStandings();
}

function showSeat(card, seat) {
  card.classList.toggle("filled", seat.filled);
  card.querySelector("h2").textContent = seat.name;
  card.querySelector(".score").textContent = seat.score;
  card.querySelector(".note").textContent = seat.note;
  card.querySelector(".camera span").textContent = seat.filled ? words.again : words.camera;
  const picture = card.querySelector("img");
  picture.hidden = false;
  picture.src = seat.picture;
  for (const label of card.querySelectorAll("label")) {
    label.querySelector("input").setAttribute("aria-label", `${seat.name}: ${label.innerText}`);
  }
}

function showStandings() {
  const standings = document.getElementById("standings");
  const isNews = standings.hidden && sheet.standings.length > 0;
  standings.hidden = !sheet.standings.length;
  standings.querySelector("h2").textContent = sheet.headline;
  standings.querySelector("ol").replaceChildren(...sheet.standings.map((line) => {
    const item = document.createElement("li");
    const name = Object.assign(document.createElement("span"), { textContent: line.name, dir: "auto" });
    item.append(name, Object.assign(document.createElement("b"), { textContent: line.points }));
    item.classList.toggle("winner", line.wins);
    return item;
  }));
  if (isNews) scrollTo({ top: 0, behavior: "smooth" });
}

function say(card, message, state, resend) {
  card.querySelector(".status").textContent = message;
  card.classList.toggle("waiting", state === "waiting");
  card.classList.toggle("refused", state === "refused");
  for (const input of card.querySelectorAll("input")) input.disabled = state === "waiting";
  const button = card.querySelector("button");
  button.hidden = !resend;
  button.onclick = resend;
}

function send(card, seat, file, seating) {
  if (file.size > mostBytes) return say(card, words.tooLarge, "refused");
  say(card, words.sending, "waiting");
  const request = new XMLHttpRequest();
  request.open("POST", `photo/${seating}/${seat}`);
  request.responseType = "json";
  request.timeout = UPLOAD_MILLISECONDS;
  request.upload.onload = () => say(card, words.reading, "waiting");
  request.onloadend = async () => {
    await refresh();
    const message = request.response ? request.response.message : words.broken;
    const resend = WORTH_RESENDING.includes(request.status) && (() => send(card, seat, file, seating));
    say(card, message, request.status === 200 ? "done" : "refused", resend);
  };
  request.send(file);
}

async function refresh() {
  let next = null;
  let isLost = false;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 5 * POLL_MILLISECONDS);
  try {
    const response = await fetch(`sheet/${sheet.version}`, { signal: patience.signal });
    if (response.ok) next = await response.json();
    else isLost = response.status !== 429;
  } catch {
    isLost = true;
  }
  if (next && next.version > sheet.version) show(next);
  const lost = document.getElementById("lost");
  if (lost.hidden === isLost) Object.assign(lost, { textContent: words.lost, hidden: !isLost });
  document.body.classList.toggle("offline", isLost);
}

async function follow() {
  if (!document.hidden) await refresh();
  setTimeout(follow, POLL_MILLISECONDS);
}

follow();
