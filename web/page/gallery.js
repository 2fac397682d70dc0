// The bundled games.

import {$, counted, languageName, make} from "./dom.js";
import {makeFace, showFace} from "./face.js";

export function showGallery(games) {
  $("#games").prepend(...games.map(makeEntry));
  $("#gallery").hidden = false;
}

function faceOf(picture) {
  const face = makeFace();
  showFace(face, picture);
  return face;
}

function makeEntry({name, title, summary, players, languages = [], cover, samples = []}) {
  const {min, max} = players;
  const range = min === max ? counted(max, "player") : `${min}–${max} players`;
  const names = languages.map((code) => make("bdi", {}, languageName(code)));
  return make("li", {}, make("a", {href: `/?${new URLSearchParams({game: name})}`},
    cover && make("div.cover", {}, faceOf(cover)),
    make("div.fan", {}, ...samples.map(faceOf)),
    make("h2", {}, title),
    make("p", {}, summary),
    make("p.facts", {}, max > 0 && make("b", {}, range), ...names),
  ));
}
