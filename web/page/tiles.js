// Sections of tiles, for pieces and pages alike, and the close-up of one tile.
//
// A section is {key, title, detail, kind, tiles}. A tile is {key, title, detail,
// badge, pictures, all, safe, stale, problems}: a close-up shows all its pictures.

import {$, make, reconcile, setText} from "./dom.js";
import {makeFace, showFace} from "./face.js";
import {showProblems} from "./problems.js";

export function showSections(parent, sections) {
  reconcile(parent, sections, (section) => section.key, makeSection, (element, section) => {
    element.dataset.kind = section.kind;
    setText($("h2", element), section.title);
    setText($(".detail", element), section.detail);
    reconcile($("ul", element), section.tiles, (tile) => tile.key, makeTile, showTile);
    if (!$("button[tabindex='0']", element)) $("button", element).tabIndex = 0;
  });
  if (closeup.open) showCloseup(shown);
}

function makeSection() {
  const heading = make("header", {}, make("h2", {dir: "auto"}), make("span.detail"));
  return make("section", {}, heading, make("ul", {onkeydown: moveFocus}));
}

function makeTile() {
  const caption = make("span.caption", {}, make("span.name", {dir: "auto"}), make("span.badge"));
  const button = make("button", {type: "button", tabIndex: -1}, make("span.faces"), caption);
  const element = make("li.tile", {}, button, make("div.beside"));
  button.onclick = () => openCloseup(element);
  button.onfocus = () => {
    $("button[tabindex='0']", element.parentNode)?.setAttribute("tabindex", -1);
    button.tabIndex = 0;
  };
  return element;
}

function showTile(element, tile) {
  element.tile = tile;
  element.classList.toggle("stale", Boolean(tile.stale));
  element.classList.toggle("troubled", tile.problems.length > 0);
  element.classList.toggle("blank", tile.pictures.length === 0);
  element.firstChild.title = tile.title;
  setText($(".name", element), tile.title);
  setText($(".badge", element), tile.badge);
  showFaces($(".faces", element), tile.pictures, tile);
  showProblems(element.lastChild, tile.problems);
}

function showFaces(parent, pictures, tile) {
  reconcile(parent, pictures, (_, i) => i, makeFace, (face, picture) => showFace(face, picture, tile));
}

// A section is one tab stop, and the arrow keys move within it.
function moveFocus(event) {
  const list = event.currentTarget;
  const tile = event.target.closest(".tile");
  if (event.target !== tile.firstChild || event.altKey || event.metaKey) return;
  const to = {
    ArrowLeft: () => tile.previousElementSibling,
    ArrowRight: () => tile.nextElementSibling,
    ArrowUp: () => inNextRow(tile, "previousElementSibling"),
    ArrowDown: () => inNextRow(tile, "nextElementSibling"),
    Home: () => list.firstElementChild,
    End: () => list.lastElementChild,
  }[event.key]?.();
  if (!to) return;
  event.preventDefault();
  to.firstChild.focus();
}

function inNextRow(tile, step) {
  const distance = (other) => Math.abs(other.offsetLeft - tile.offsetLeft);
  let best = null;
  for (let other = tile[step]; other; other = other[step]) {
    if (other.offsetTop === tile.offsetTop) continue;
    if (best && other.offsetTop !== best.offsetTop) break;
    if (!best || distance(other) < distance(best)) best = other;
  }
  return best;
}

const closeup = $("#closeup");
let shown = null;

function openCloseup(element) {
  showCloseup(element);
  closeup.showModal();
}

function showCloseup(element) {
  if (!element.isConnected) return closeup.close();
  if (element !== shown) $("#closeup-faces").replaceChildren();
  const {tile} = (shown = element);
  setText($("#closeup-title"), tile.title);
  setText($("#closeup-detail"), tile.detail);
  $("#closeup-faces").style.setProperty("--across", tile.all.length);
  showFaces($("#closeup-faces"), tile.all, tile);
}

function turn(by) {
  const tiles = [...shown.closest(".sections").querySelectorAll(".tile")];
  showCloseup(tiles[tiles.indexOf(shown) + by] ?? shown);
}

$("#previous").onclick = () => turn(-1);
$("#next").onclick = () => turn(1);
$("#close").onclick = () => closeup.close();
closeup.onclose = () => shown.firstChild.focus();
closeup.onclick = ({target}) => target.id === "closeup-faces" && closeup.close();
closeup.onkeydown = ({key}) => turn({ArrowLeft: -1, ArrowRight: 1}[key] ?? 0);
