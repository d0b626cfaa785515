using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(
    name = "app",
    worker = (
      compatibilityDate = "2026-01-01",
      modules = [
        (name = "bundle.mjs", esModule = embed "bundle.mjs"),
        (name = "tictactoe-validator-game.wasm", wasm = embed "tictactoe-validator-game.wasm"),
      ],
    ),
  )],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "app")],
);
