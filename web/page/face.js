// A face shows one picture. It is fetched when it comes near the window, at the
// size that it has there, and stays up until its successor has arrived.

import {make} from "./dom.js";

const safeInset = 3; // mm
const largest = 4096; // pixels
const near = new Set();
const loading = new Set();

const observer = new IntersectionObserver((entries) => {
  for (const {target: face, isIntersecting} of entries) {
    if (isIntersecting) {
      near.add(face);
      load(face);
    } else {
      near.delete(face);
      abandon(face);
    }
  }
}, {rootMargin: "250px"});

// A face that is zoomed needs more pixels.
const resizer = new ResizeObserver((entries) => entries.forEach(({target}) => near.has(target) && load(target)));

export function makeFace() {
  const face = make("span.face", {}, make("img", {alt: "", draggable: false}));
  observer.observe(face);
  resizer.observe(face);
  return face;
}

export function showFace(face, picture, {safe = false} = {}) {
  if (face.picture?.url === picture.url && face.safe === safe) return;
  Object.assign(face, {picture, safe});
  const grown = contourBox(picture, picture.bleed);
  face.style.setProperty("--w", grown.width);
  face.style.setProperty("--h", grown.height);
  face.dataset.shape = picture.shape;
  face.querySelector("svg")?.remove();
  if (picture.bleed > 0 || safe) face.append(overlay(picture, grown, safe));
  if (near.has(face)) queueMicrotask(() => load(face));
}

export const isLoading = () => loading.size > 0;

function load(face) {
  const side = Math.max(face.offsetWidth, face.offsetHeight) * Math.max(devicePixelRatio, 1.25);
  if (side === 0) return;
  // Sizes go in steps, so that the browser's cache serves a small change of zoom.
  const size = Math.min(largest, Math.round(2 ** (Math.ceil(Math.log2(side) * 3) / 3)));
  const {url} = face.picture;
  if (face.asked?.url === url && face.asked.size >= size) return;
  abandon(face);
  const image = make("img", {alt: "", draggable: false, src: `${url}?size=${size}`});
  const asked = (face.asked = {url, size, image});
  loading.add(face);
  image.decode().then(() => {
    if (face.asked !== asked) return;
    loading.delete(face);
    face.firstChild.replaceWith(image);
    face.classList.add("ready");
  }, () => {
    if (face.asked !== asked) return;
    abandon(face);
    document.dispatchEvent(new Event("picturelost"));
  });
}

// abandon cancels a request, so that the press draws nothing that has been scrolled past.
function abandon(face) {
  if (!loading.delete(face)) return;
  face.asked.image.removeAttribute("src");
  face.asked = null;
}

// retry asks again for the pictures that did not arrive.
export const retry = () => near.forEach(load);

// contourBox returns the box of a piece's outline, with every side moved out by a margin.
function contourBox({width, height, shape}, margin) {
  const grow = 1 + (2 * margin) / Math.min(width, height);
  const [w, h] = shape === "hex" ? [width * grow, height * grow] : [width + 2 * margin, height + 2 * margin];
  return {x: (width - w) / 2, y: (height - h) / 2, width: w, height: h};
}

function contourPath(picture, margin) {
  const {x, y, width: w, height: h} = contourBox(picture, margin);
  if (w <= 0 || h <= 0) return "";
  const halfTurn = `a${w / 2} ${h / 2} 0 0 0`;
  if (picture.shape === "circle") return `M${x} ${y + h / 2}${halfTurn} ${w} 0${halfTurn} ${-w} 0z`;
  let corners = [[0, 0], [1, 0], [1, 1], [0, 1]];
  if (picture.shape === "hex") corners = [[0.5, 0], [1, 0.25], [1, 0.75], [0.5, 1], [0, 0.75], [0, 0.25]];
  if (w > h) corners = corners.map(([a, b]) => [b, a]);
  return `M${corners.map(([a, b]) => `${x + a * w} ${y + b * h}`).join("L")}z`;
}

function overlay(picture, view, safe) {
  const svg = (name, attributes) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return element;
  };
  const lines = svg("svg", {viewBox: `${view.x} ${view.y} ${view.width} ${view.height}`, "aria-hidden": true});
  if (picture.bleed > 0) {
    const cut = contourPath(picture, 0);
    lines.append(svg("path", {class: "bleed", d: contourPath(picture, picture.bleed) + cut}));
    lines.append(svg("path", {class: "cut", d: cut}));
  }
  if (safe) {
    const d = contourPath(picture, -safeInset);
    lines.append(svg("path", {class: "halo", d}), svg("path", {class: "safe", d}));
  }
  return lines;
}
