// One game: what the server last said of it, and how that is shown.

import {$, counted, fill, languageName, make, setText} from "./dom.js";
import {isLoading, retry} from "./face.js";
import {chosenQuery, forgetLatest, showOptions, showRefusal, showSettings} from "./form.js";
import {distinct, identity, isError, showProblems, tally} from "./problems.js";
import {showSections} from "./tiles.js";

const overlayBleed = "3mm";
const tool = (name) => $(`#tools [name=${name}]:not([type=radio]:not(:checked))`);

const state = {
  name: "", isLive: false, beside: "",
  // kit is as chosen. The tiles come from shown and second, which may have bleed for the overlay.
  kit: null, shown: null, second: null, problems: [],
  // Pages come after the pieces. Until they do, the last ones stay up, and so do their problems.
  pages: null, pageProblems: [],
  request: null, isBusy: false, isOffline: false, isRefused: false,
};

export function openGame(name, {live, beside}) {
  Object.assign(state, {name, isLive: live, beside: beside ?? ""});
  document.body.classList.toggle("live", live);
  $("#game").hidden = $("#download").hidden = false;
  if (matchMedia("(max-width: 760px)").matches) $("#tuning").open = $("#shell").open = false;
  if (live) follow();
  else refresh();
}

// follow refreshes at each change to the files. A hidden tab hangs up, since a
// browser allows a server only a few connections.
function follow() {
  let changes = null;
  const connect = () => {
    changes?.close();
    if (document.hidden) return;
    changes = new EventSource("/changes");
    changes.onmessage = () => {
      if (state.kit) forgetLatest();
      refresh();
    };
    changes.onerror = () => {
      state.isOffline = true;
      showStatus();
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}

class Refusal extends Error {}

async function ask(route, signal, changes = {}) {
  const query = chosenQuery();
  for (const [name, value] of Object.entries(changes)) query.set(name, value);
  const response = await fetch(`/games/${encodeURIComponent(state.name)}/${route}?${query}`, {signal});
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

async function refresh() {
  state.request?.abort();
  const {signal} = (state.request = new AbortController());
  const get = async (route, changes) => (await ask(route, signal, changes)).json();
  Object.assign(state, {isBusy: true, isOffline: false, isRefused: false});
  showStatus();
  try {
    const kit = await get("pieces");
    const bleed = tool("bleed").checked && !kit.chosen.bleed && {bleed: overlayBleed};
    const shown = bleed ? await get("pieces", bleed) : kit;
    const hasSecond = state.beside && state.beside !== kit.chosen.lang;
    const second = hasSecond ? await get("pieces", {...bleed, lang: state.beside}) : null;
    // The pages only add to the count of untranslated texts.
    const isRecount = ({code}) => code === "untranslated" && kit.diagnostics.some((problem) => problem.code === code);
    const problems = [...kit.diagnostics, ...state.pageProblems.filter((problem) => !isRecount(problem))];
    Object.assign(state, {kit, shown, second, problems});
    showRefusal("");
    show();
    retry();
    if (tool("view").value === "pieces") await picturesFirst();
    state.pages = await get("pages");
    const early = new Set(kit.diagnostics.map(identity));
    state.problems = state.pages.diagnostics;
    state.pageProblems = state.problems.filter((problem) => !early.has(identity(problem)));
  } catch (error) {
    if (signal.aborted) return;
    fail(error);
  }
  state.isBusy = false;
  show();
}

function fail(error) {
  state.isRefused = error instanceof Refusal;
  state.isOffline = !state.isRefused;
  if (state.isRefused) showRefusal(error.message);
}

// picturesFirst waits a little, so that setting the pages does not hold up the pictures in view.
async function picturesFirst() {
  for (let turns = 0; turns === 0 || (turns < 20 && isLoading()); turns++) {
    await new Promise((done) => setTimeout(done, 50));
  }
}

function show() {
  const {kit, isLive} = state;
  showStatus();
  if (!kit) return;
  const problems = distinct(state.problems, state.second?.diagnostics ?? []);
  const languages = [...(kit.game.languages ?? []), ...(isLive ? ["pseudo"] : [])];
  document.title = `${kit.game.title} · kitpress`;
  for (const id of ["#title", "#crumb"]) setText($(id), kit.game.title);
  setText($("#summary"), kit.game.summary);
  showOptions(kit, languages);
  const unexplained = showSettings(kit.settings ?? [], problems);
  const others = languages.filter((code) => code !== kit.chosen.lang);
  const pairs = others.map((code) => [code, `With ${languageName(code)}`]);
  fill(tool("beside"), [["", "One language"], ...pairs], state.second ? state.beside : "");
  showPictures(problems);

  const isStale = kit.components?.some((component) => component.pieces.some((piece) => piece.stale));
  $("#problems").hidden = (isLive ? problems : unexplained).length === 0;
  $("#problems").classList.toggle("failing", problems.some(isError));
  setText($("#tally"), tally(problems, kit.omitted) + (isStale ? " · showing the last good pictures" : ""));
  const drawn = new Set(kit.components?.flatMap(({id, pieces}) => pieces.map((piece) => `${id}/${piece.id}`)));
  showProblems($("#problem-list"), problems, ({piece}) => drawn.has(piece) && (() => reveal(piece)));
}

function showStatus() {
  const {isOffline, isBusy, isLive, isRefused, pages} = state;
  const isBlocked = isRefused || (!isBusy && !pages?.file);
  let [look, text] = ["ready", `${counted(pages?.pages?.length ?? 0, "page")} to print`];
  if (isLive) [look, text] = ["watching", "Watching for changes"];
  if (isBlocked) [look, text] = ["blocked", "Cannot print yet"];
  if (isBusy) [look, text] = ["busy", "Updating…"];
  if (isOffline) [look, text] = ["offline", "kitpress serve has stopped"];
  $("#status").className = look;
  setText($("#status"), text);
  $("#download").disabled = isBlocked || isOffline;
}

function showPictures(problems) {
  const isPages = tool("view").value === "pages";
  const pages = state.pages?.pages ?? [];
  const sections = isPages ? pageSections(pages) : pieceSections(problems);
  $("#tools").classList.toggle("paged", isPages);
  $("#pieces").hidden = isPages;
  $("#pages").hidden = !isPages;
  showSections($(isPages ? "#pages" : "#pieces"), sections);
  const copies = (state.kit.components ?? []).reduce((sum, component) => sum + component.count, 0);
  setText($("#piece-count"), copies.toLocaleString("en"));
  setText($("#page-count"), state.pages ? pages.length.toLocaleString("en") : "");
  $("#empty").hidden = sections.length > 0;
  if (isPages && state.isBusy) setText($("#empty"), "Setting the pages…");
  else if (isPages || !state.kit.components) setText($("#empty"), "There is nothing to show yet.");
  else setText($("#empty"), tool("search").value ? "No piece matches the search." : "No piece has a back.");
}

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const sizeOf = (picture) => `${+picture.width.toFixed(1)} × ${+picture.height.toFixed(1)} mm`;

function pieceSections(problems) {
  const terms = fold(tool("search").value).split(/\s+/).filter(Boolean);
  const sides = {front: ["front"], back: ["back"], both: ["front", "back"]}[tool("sides").value];
  const safe = tool("safe").checked;
  const problemsOf = Map.groupBy(problems, (problem) => problem.piece);
  const byName = ({id, pieces}) => pieces.map((piece) => [`${id}/${piece.id}`, piece]);
  const twins = new Map(state.second?.components?.flatMap(byName));
  return (state.shown.components ?? []).map(({id, title, kind, count, pieces}) => {
    const tiles = pieces.flatMap((piece) => {
      const key = `${id}/${piece.id}`;
      const editions = [piece, twins.get(key)].filter(Boolean);
      const pictures = (wanted) => editions.flatMap((edition) => wanted.map((side) => edition[side])).filter(Boolean);
      const titles = editions.map((edition) => edition.title);
      const text = terms.length > 0 && fold([key, title, piece.text, ...titles].join("\n"));
      if (!terms.every((term) => text.includes(term)) || (piece.front && pictures(sides).length === 0)) return [];
      return {
        key, title: piece.title, detail: piece.front ? `${key} · ${sizeOf(piece.front)}` : key,
        badge: piece.count > 1 ? `×${piece.count}` : "",
        pictures: pictures(sides), all: pictures(["front", "back"]),
        safe, stale: piece.stale, problems: problemsOf.get(key) ?? [],
      };
    });
    const sizes = new Set(pieces.filter((piece) => piece.front).map((piece) => sizeOf(piece.front)));
    const detail = [counted(count, "piece"), ...(sizes.size === 1 ? sizes : [])].join(" · ");
    return {key: id, title, kind, tiles, detail};
  }).filter((section) => section.tiles.length > 0);
}

function pageSections(pages) {
  const sections = [];
  pages.forEach((page, i) => {
    if (page.section !== sections.at(-1)?.title) {
      sections.push({key: sections.length, title: page.section, kind: "pages", tiles: []});
    }
    const section = sections.at(-1);
    section.tiles.push({
      key: section.tiles.length, title: `Page ${i + 1}`, detail: page.section, badge: "",
      pictures: [page], all: [page], stale: state.pages.stale, problems: [],
    });
    section.detail = counted(section.tiles.length, "page");
  });
  return sections;
}

function reveal(piece) {
  tool("search").value = "";
  $("#tools [value=pieces]").checked = true;
  if (tool("sides").value === "back") $("#tools [value=both]").checked = true;
  show();
  const tile = [...$("#pieces").querySelectorAll(".tile")].find((element) => element.dataset.key === piece);
  tile?.scrollIntoView({block: "center"});
  tile?.firstChild.focus({preventScroll: true});
}

async function download() {
  const button = $("#download");
  if (button.ariaBusy === "true") return;
  button.ariaBusy = true;
  try {
    const file = await (await ask("kit.pdf")).blob();
    const {file: name} = await (await ask("pages")).json();
    const link = make("a", {href: URL.createObjectURL(file), download: name});
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch {
    await refresh(); // It shows what is wrong.
  }
  button.ariaBusy = false;
}

$("#download").onclick = download;
$("#skip").onclick = () => tool("view").focus();
$("#tools").oninput = ({target}) => {
  if (target.name === "zoom") return $("#game").style.setProperty("--zoom", 2 ** target.value);
  if (target.name === "beside") state.beside = target.value;
  if (target.name === "beside" || target.name === "bleed") return refresh();
  show();
  if (target.name === "search" || target.name === "view") {
    scrollTo(0, Math.min(scrollY, $("#game main").offsetTop - $(".top").offsetHeight));
  }
};
document.addEventListener("chosen", refresh);
document.addEventListener("keydown", (event) => {
  const typedIn = "input:not([type=radio], [type=checkbox], [type=range]), select";
  if (event.key !== "/" || event.target.matches(typedIn)) return;
  event.preventDefault();
  tool("search").focus();
});

// The server keeps only its latest editions, so another window may have crowded this one out.
let recovery = null;
document.addEventListener("picturelost", () => {
  recovery ??= setTimeout(() => {
    recovery = null;
    if (state.kit && !state.isOffline && !state.isBusy) refresh();
  }, 2000);
});
