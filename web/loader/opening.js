// Plays the first row of a first visit before the engine arrives. It knows no
// rules: the engine worked out every answer when the site was built.

import { fill, say } from "./notice.js";

const ROW = 5;

/** How long a card takes to turn, and how long one that ends the row is left in view. */
const TURN_MS = 300;
const REVEAL_MS = 1000;

/** The style sheet's name for each verdict. @type {Record<string, string>} */
const VERDICTS = { r: "right", p: "point", m: "miss", t: "tie" };

/** Picks an opening at random and starts to load its cards. It returns functions that show it and guess on it. */
export function chooseOpening() {
  const number = Math.floor(Math.random() * OPENINGS.rows.length);
  const row = OPENINGS.rows[number];
  const cards = Array.from(row.slice(0, ROW), (character) => character.charCodeAt(0) - "0".charCodeAt(0));
  const images = cards.map((card) => Object.assign(new Image(), { fetchPriority: "high", src: CARDS[card] }));
  const loaded = images.map(
    (image) => new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle })),
  );
  /** @type {Opening} */
  const game = { seed: OPENINGS.seed + number, moves: "", elapsedMs: 0, over: false };
  const { cardTable } = window;
  cardTable.opening = game;

  /** @param {number} position */
  const nameAt = (position) => cardTable.language.cards[cards[position]];

  /** @param {number} position */
  function turnUp(position) {
    const image = document.querySelectorAll("img[name=pCardImg]")[position];
    Object.assign(image, { src: CARDS[cards[position]], alt: nameAt(position) });
    document.querySelector(".here")?.classList.remove("here");
    if (!game.over) document.querySelectorAll(".rungs > span")[cards[position] % 13]?.classList.add("here");
    return image.parentElement;
  }

  function show() {
    turnUp(0);
    say(
      document.getElementById("status")?.textContent ?? "",
      fill(cardTable.language.says.showing, { card: nameAt(0) }),
    );
    loaded[0].then(() => runTimer(game));
    return Promise.all(loaded);
  }

  /** @param {string} letter "h" or "l" */
  function guess(letter) {
    const position = game.moves.length + 1;
    if (game.over || performance.now() < cardTable.busyUntil || !images[position - 1].complete) return;
    const verdict = row[ROW + (letter === "h" ? 0 : ROW - 1) + position - 1];
    game.moves += letter;
    game.over = verdict !== "r";
    cardTable.busyUntil = performance.now() + (game.over ? REVEAL_MS : TURN_MS);

    const before = document.querySelector(".card.current");
    before?.classList.replace("current", "passed");
    before?.classList.remove("turned");
    const card = turnUp(position);
    card?.classList.replace("ahead", "current");
    card?.classList.add("turned");
    card?.classList.toggle("held", "rp".includes(verdict));
    document.getElementById("playerArea")?.classList.add(VERDICTS[verdict]);
    const sentence = cardTable.language.guesses[letter + verdict + position];
    say(fill(sentence, { card: nameAt(position), before: nameAt(position - 1) }));
    if (game.over) {
      for (const button of document.querySelectorAll("#controls button")) button.ariaDisabled = "true";
      return;
    }
    // The table is looked up now, so that the timer cannot change one that the engine has drawn since.
    const table = document.getElementById("table");
    setTimeout(() => table?.setAttribute("data-moves", `${position}`), TURN_MS);
  }

  return { show, guess };
}

/** Runs the timer while the tab is visible, until the engine takes over. @param {Opening} game */
function runTimer(game) {
  const STEP_MS = 100;
  const LONGEST_STEP_MS = 10_000; // Any longer, and the device was asleep.
  let last = performance.now();
  const ticking = setInterval(() => {
    if (!document.getElementById("loading")) {
      clearInterval(ticking);
      return;
    }
    const passed = performance.now() - last;
    last += passed;
    if (!document.hidden && passed < LONGEST_STEP_MS) game.elapsedMs += passed;
    const timer = document.getElementById("timer");
    const time = new Date(game.elapsedMs).toISOString().slice(11, 19);
    if (timer && timer.textContent !== time) timer.textContent = time;
  }, STEP_MS);
}
