-- One client for wrk, which must give each a thread of its own. It plays whole two-player games, one after another.
-- Arguments: "generala" or "oca", then "keys" to send an Idempotency-Key; or "endless" and a game's path for each client.
local clients = {}
local boxes = { "ones", "twos", "threes", "fours", "fives", "sixes", "doble", "escalera", "full", "poker", "generala" }
local setups = {
  generala = '{"players": ["Sara", "Juan"]}',
  oca = '{"players": ["Sara", "Juan"], "rules": {"preset": "classic"}}',
}
local kind, keys, game, step

function setup(thread)
  table.insert(clients, thread)
  thread:set("number", #clients)
end

function init(args)
  kind, keys, moves = args[1], args[2] == "keys", 0
  game = kind == "endless" and args[1 + number] or nil
  step = 0
end

local function nextMove()
  if kind == "endless" then return "/move", '{"dice": [2, 2]}' end
  if kind == "oca" then return "/move", "{}" end
  if step % 4 == 0 then return "/roll", "{}" end
  if step % 4 < 3 then return "/roll", '{"holdPositions": [0, 1]}' end
  return "/score", '{"box": "' .. boxes[math.floor(step / 8) + 1] .. '"}'
end

function request()
  if not game then return wrk.format("POST", "/" .. kind, {}, setups[kind]) end
  local route, body = nextMove()
  return wrk.format("POST", game .. route, { ["Idempotency-Key"] = keys and tostring(step) or nil }, body)
end

function response(status, headers, body)
  if status == 201 then
    game, step = headers["Location"], 0
  elseif status == 200 then
    moves, step = moves + 1, step + 1
    if body:find('"status":"finished"', 1, true) then game = nil end
  end
end

-- Creations take time too, but do not count as moves.
function done(summary, latency)
  local total = 0
  for _, client in ipairs(clients) do total = total + client:get("moves") end
  local errors = summary.errors
  if errors.status + errors.connect + errors.read + errors.write + errors.timeout > 0 then
    print("failed")
  else
    print(string.format("%d %.1f", total / (summary.duration / 1e6), latency:percentile(99) / 1000))
  end
end
