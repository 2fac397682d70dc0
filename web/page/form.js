// The options and the settings. What has been chosen is kept in the page's
// address, under the names that the routes take, so a reload or a link keeps it.

import {$, fill, languageName, make, reconcile, setText} from "./dom.js";
import {identity, isError} from "./problems.js";

/**
 * A build option that the page offers, as the press declares it. With titles, it is a menu of its words.
 * @typedef {{name: string, label: string, words: ?string[], titles: ?string[]}} Control
 */

/** @type {Control[]} */
const controls = await (await fetch("/page/form.json")).json();

/** @param {Control} control */
const isMenu = ({name, titles}) => Boolean(titles) || name === "lang" || name === "players";

/** @param {Control} control */
function makeControl(control) {
  const {name, label, titles} = control;
  const field = isMenu(control) ? make("select", {name}) : make("input", {name, autocomplete: "off"});
  const isWide = titles?.some((title) => title.length > 14);
  return make(isWide ? "label.wide" : "label", {}, `${label} `, field);
}

/** @param {string} name */
const fieldOf = (name) => $(`#options [name=${name}]`);

// The seed comes last, beside its button.
$("#options").prepend(...controls.map(makeControl));
$("#reseed").before(fieldOf("seed").parentNode);
fieldOf("seed").inputMode = "numeric";
fieldOf("seed").setAttribute("aria-describedby", "seed-note");

export function chosenQuery() {
  const query = new URLSearchParams(location.search);
  query.delete("game");
  return query;
}

function amend(change) {
  const address = new URL(location);
  change(address.searchParams);
  history.replaceState(null, "", address);
  document.dispatchEvent(new Event("chosen"));
}

const choose = (name, value) => amend((query) => (value ? query.set(name, value) : query.delete(name)));

$("#options").onchange = ({target}) => choose(target.name, target.value.trim());
$("#reseed").onclick = () => choose("seed", String(100_000 + Math.floor(Math.random() * 900_000)));
$("#copy").onclick = async ({target}) => {
  getSelection().selectAllChildren($("#command"));
  await navigator.clipboard.writeText($("#command").textContent);
  target.textContent = "Copied";
};

// showValue spares what is being typed.
function showValue(input, value) {
  if (input !== document.activeElement || input.value === input.defaultValue) input.value = value;
  input.defaultValue = value;
}

/**
 * Shows the options in force, and the command that has them.
 * @param {{game: {players: {min: number, max: number}}, chosen: Object<string, string|number>, command: string}} kit
 * @param {string[]} languages
 */
export function showOptions({game, chosen, command}, languages) {
  const {min, max} = game.players;
  const fromGame = {
    lang: languages.map((code) => [code, languageName(code)]),
    players: Array.from({length: max && max - min + 1}, (_, i) => [min + i, min + i]),
  };
  for (const control of controls) {
    const {name, words, titles} = control;
    if (!isMenu(control)) {
      showValue(fieldOf(name), chosenQuery().get(name) ?? chosen[name]);
      continue;
    }
    const menu = fromGame[name] ?? words.map((word, i) => [word, titles[i]]);
    // The command line may have given a value that is not on the menu, such as a paper's size.
    if (titles && !words.includes(chosen[name])) menu.push([chosen[name], chosen[name]]);
    fill(fieldOf(name), menu, chosen[name]);
  }
  fieldOf("players").parentNode.hidden = fromGame.players.length === 0;
  if ($("#command").textContent === command) return;
  // A line breaks before a flag, and never at its hyphens.
  $("#command").replaceChildren(...command.split(/(?<= )(?=--)/).map((part) => make("span", {}, part)));
  setText($("#copy"), "Copy");
}

// showRefusal says why the server would not take the options, or nothing.
export function showRefusal(reason) {
  setText($("#refusal"), reason);
  $("#refusal").hidden = !reason;
  if (reason) $("#kit").open = true;
}

const overrides = () => new Map(chosenQuery().getAll("set").map((pair) => pair.split(/=(.*)/s, 2)));

// known holds the errors that stood when the settings were last sound, or were
// last changed; blamed holds the setting whose change brought each of the others.
let known = new Set();
let blamed = new Map();
let latest = [...overrides().keys()].at(-1);

function override(name, value) {
  latest = name;
  const all = overrides();
  all.delete(name);
  if (value !== "") all.set(name, value);
  amend((query) => {
    query.delete("set");
    for (const pair of all) query.append("set", pair.join("="));
  });
}

function blame(problems) {
  const changed = overrides();
  const culprit = (error) => {
    const named = error.file.match(/^--set (.*)/)?.[1];
    return named ?? blamed.get(identity(error)) ?? (known.has(identity(error)) ? undefined : latest);
  };
  const errors = problems.filter(isError);
  blamed = new Map(errors.map((error) => [identity(error), culprit(error)]).filter(([, name]) => changed.has(name)));
  known = new Set(errors.map(identity));
}

// forgetLatest is for a change in the files, whose errors are not a setting's doing.
export function forgetLatest() {
  latest = undefined;
}

// showSettings returns the problems that it has not explained in place.
export function showSettings(settings, problems) {
  blame(problems);
  const changed = overrides();
  const groupOf = (setting) => setting?.name.split(".").slice(0, -1).join(" ") ?? "";
  $("#tuning").hidden = settings.length === 0;
  reconcile($("#settings"), settings, (setting) => setting.name, makeSetting, (row, setting, i) => {
    const group = groupOf(setting);
    const input = $("input", row);
    const faults = problems.filter((problem) => blamed.get(identity(problem)) === setting.name);
    row.classList.toggle("grouped", group !== "");
    setText($("h3", row), group === groupOf(settings[i - 1]) ? "" : words(group));
    // A group on one line has one comment.
    const isShared = setting.note === settings[i + 1]?.note && group === groupOf(settings[i + 1]);
    setText($(".note", row), isShared ? "" : (setting.note ?? ""));
    showValue(input, changed.get(setting.name) ?? setting.value);
    input.classList.toggle("long", input.value.length > 7);
    input.ariaInvalid = faults.length > 0;
    $("button", row).hidden = !changed.has(setting.name);
    const isNews = faults.length > 0 && !$(".fault", row);
    reconcile($(".faults", row), faults.slice(0, 3), identity, (fault) => make("p.fault", {}, sentence(fault.message)));
    if (isNews) {
      $("#tuning").open = true;
      queueMicrotask(() => row.scrollIntoView({block: "nearest"}));
    }
  });
  return problems.filter((problem) => !settings.some(({name}) => name === blamed.get(identity(problem))));
}

const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const words = (name) => sentence(name.replaceAll("_", " "));

function makeSetting({name}) {
  const ariaLabel = words(name.replaceAll(".", " "));
  const input = make("input", {name, id: `setting-${name}`, autocomplete: "off", ariaLabel});
  const faults = make("div.faults", {id: `faults-${name}`, role: "alert"});
  const reset = make("button.link", {type: "button", ariaLabel: `Reset ${name}`}, "Reset");
  input.setAttribute("aria-describedby", faults.id);
  input.onchange = () => override(name, (input.defaultValue = input.value = input.value.trim()));
  reset.onclick = () => {
    input.focus();
    override(name, "");
  };
  const label = make("label", {htmlFor: input.id, title: name}, words(name.split(".").at(-1)));
  return make("div.setting", {}, make("h3"), make("div.line", {}, label, reset, input), make("p.note"), faults);
}
