// Diagnostics, with their source lines.

import {counted, make, reconcile} from "./dom.js";

export const identity = (p) =>
  [p.severity, p.code, p.file, p.line, p.column, p.message, p.source, p.hint, p.piece].join("\n");

export const isError = (problem) => problem.severity === "error";

// distinct joins lists of problems, errors first.
export function distinct(...lists) {
  const all = [...new Map(lists.flat().map((problem) => [identity(problem), problem])).values()];
  return all.sort((a, b) => isError(b) - isError(a));
}

export function tally(problems, omitted) {
  const errors = problems.filter(isError).length;
  const warnings = problems.length - errors;
  const more = omitted && `${omitted} more`;
  return [errors && counted(errors, "error"), warnings && counted(warnings, "warning"), more].filter(Boolean).join(", ");
}

// showProblems gives each problem in full, unless wayTo returns a function that
// goes to where that has been done.
export function showProblems(parent, problems, wayTo = () => null) {
  reconcile(parent, problems, (problem) => identity(problem) + Boolean(wayTo(problem)), (problem) => {
    const onclick = wayTo(problem);
    const link = onclick && make("button.link", {type: "button", onclick}, "Show the piece");
    return make(`div.problem.${problem.severity}`, {},
      make("p", {}, make("b", {}, isError(problem) ? "Error" : "Warning"), " ", problem.message),
      make("p.place", {}, place(problem), link),
      ...(link ? [] : details(problem)));
  });
}

function details(problem) {
  const notes = (problem.notes ?? []).map((note) => make("p.note", {}, `Note: ${note}`));
  return [problem.source && excerpt(problem), ...notes, problem.hint && make("p", {}, `Hint: ${problem.hint}`)];
}

function place({file, line, column, cell}) {
  return (cell ? [file, cell] : [file, line, line && column]).filter(Boolean).join(":");
}

// excerpt returns the part of the source line round the fault, with its first word marked.
function excerpt({source, column}) {
  const lead = 40;
  const length = 100;
  const characters = [...source];
  const at = Math.min(Math.max(column - 1, 0), characters.length);
  const before = (at > lead ? "…" : "") + characters.slice(Math.max(0, at - lead), at).join("").trimStart();
  const rest = characters.slice(at, at + length).join("") + (characters.length > at + length ? "…" : "");
  const word = column ? rest.match(/^.?[^\s,]*/u)[0] : "";
  return make("pre", {}, before, word && make("mark", {}, word), rest.slice(word.length));
}
