// boardgame.io with the state that is given: one public move, and a view for each player.
const { Server } = require("boardgame.io/server");

const state = JSON.parse(require("fs").readFileSync(process.argv[2]));
const keys = Object.keys(state.factions);
const game = {
  name: "harad",
  setup: () => ({ ...state, move: 0 }),
  deltaState: process.argv[3] === "patches",
  disableUndo: true,
  turn: { activePlayers: { all: "planning" } },
  moves: {
    recruit({ G, playerID }, number) {
      G.factions[keys[playerID]].recruited = number;
      G.move = number;
    },
  },
  playerView({ G, playerID }) {
    const rival = ({ name, colour, emblem, allies, enemies, units, recruited }) =>
      ({ name, colour, emblem, allies, enemies, units, recruited });
    const known = keys.map((key) => [key, key === keys[playerID] ? G.factions[key] : rival(G.factions[key])]);
    return { ...G, factions: Object.fromEntries(known) };
  },
};
const server = Server({ games: [game], origins: [] });
const listening = server.app.listen(0, "127.0.0.1", () => console.log(listening.address().port));
