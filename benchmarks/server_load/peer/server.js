import { Server } from "boardgame.io/dist/cjs/server.js";
import { MindWar } from "./game.js";

const server = Server({ games: [MindWar], origins: false });
// The port goes straight to Node's `listen`, so this form keeps the server on loopback.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`boardgame.io is at http://127.0.0.1:${appServer.address().port}`);
