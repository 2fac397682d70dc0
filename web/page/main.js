// Chooses the view: the game that the server was started with, the one in the
// address, or the gallery.

import {showGallery} from "./gallery.js";
import {openGame} from "./game.js";

const served = await (await fetch("/games")).json();
const named = new URLSearchParams(location.search).get("game");
const game = served.games.find(({name}) => served.live || name === named);
if (game) openGame(game.name, served);
else showGallery(served.games);
