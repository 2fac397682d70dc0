// Helpers for building the page. Text only ever becomes text nodes.

export const $ = (selector, within = document) => within.querySelector(selector);

// make("p.note", {dir: "auto"}, "text") returns an element.
export function make(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

// reconcile makes a parent's children stand for items. It keeps the child that
// a key already has, and with it the picture, the focus and the scroll position.
export function reconcile(parent, items, keyOf, create, update = () => {}) {
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const children = items.map((item, i) => {
    const key = String(keyOf(item, i));
    const child = old.get(key) ?? create(item);
    old.delete(key);
    child.dataset.key = key;
    update(child, item, i);
    return child;
  });
  const kept = new Set(children);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

// setText leaves an unchanged text alone, so that it is neither laid out nor announced again.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// fill gives a select its [value, label] choices.
export function fill(select, choices, chosen) {
  reconcile(select, choices, ([value]) => value, ([value, label]) => new Option(label, value));
  select.value = chosen;
}

export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

// languageName returns what a language calls itself.
export function languageName(code) {
  if (code === "pseudo") return "Pseudo (longer)";
  try {
    const name = new Intl.DisplayNames([code], {type: "language"}).of(code);
    return name[0].toLocaleUpperCase(code) + name.slice(1);
  } catch {
    return code;
  }
}
