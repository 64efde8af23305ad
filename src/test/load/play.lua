-- Clients for wrk. They play whole two-player games, one after another, with one request under way in each game.
-- Arguments: "generala" or "oca", then "keys" to send an Idempotency-Key; or "endless" and the paths of Oca games.
local threads = {}
local boxes = { "ones", "twos", "threes", "fours", "fives", "sixes", "doble", "escalera", "full", "poker", "generala" }
local setups = {
  generala = '{"players": ["Sara", "Juan"]}',
  oca = '{"players": ["Sara", "Juan"], "rules": {"preset": "classic"}}',
}
local kind, keys, endless
local idle, steps = {}, {}

function setup(thread)
  table.insert(threads, thread)
  thread:set("number", #threads)
end

function init(args)
  endless, keys, moves = args[1] == "endless", args[2] == "keys", 0
  kind = endless and "oca" or args[1]
  -- Each of the two threads takes every other game.
  for i = 1 + number, endless and #args or 0, 2 do
    table.insert(idle, args[i])
    steps[args[i]] = 0
  end
end

local function nextMove(step)
  if kind == "oca" then return "/move", endless and '{"dice": [2, 2]}' or "{}" end
  if step % 4 == 0 then return "/roll", "{}" end
  if step % 4 < 3 then return "/roll", '{"holdPositions": [0, 1]}' end
  return "/score", '{"box": "' .. boxes[math.floor(step / 8) + 1] .. '"}'
end

function request()
  local game = table.remove(idle)
  if not game then return wrk.format("POST", "/" .. kind, {}, setups[kind]) end
  local route, body = nextMove(steps[game])
  return wrk.format("POST", game .. route, { ["Idempotency-Key"] = keys and tostring(steps[game]) or nil }, body)
end

function response(status, _, body)
  if status > 201 then return end
  local game = "/" .. kind .. "/" .. body:match('^{"id":"(.-)"')
  -- Creations take time too, but do not count as moves.
  if status == 200 then moves = moves + 1 end
  if body:find('"status":"finished"', 1, true) then
    steps[game] = nil
  else
    steps[game] = (steps[game] or -1) + 1
    table.insert(idle, game)
  end
end

function done(summary, latency)
  local total = 0
  for _, thread in ipairs(threads) do total = total + thread:get("moves") end
  local errors = summary.errors
  if errors.status + errors.connect + errors.read + errors.write + errors.timeout > 0 then
    print("failed")
  else
    print(string.format("%d %.1f", total / (summary.duration / 1e6), latency:percentile(99) / 1000))
  end
end
