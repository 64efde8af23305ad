-- Clients for wrk. They play whole two-player games, one after another, with one request under way in each game.
-- Arguments: "generala" or "oca", then "keys" to send an Idempotency-Key; or "endless" and the paths of Oca games.
local threads = {}
local boxes = { "ones", "twos", "threes", "fours", "fives", "sixes", "doble", "escalera", "full", "poker", "generala" }
local setups = {
  generala = '{"players": ["Sara", "Juan"]}',
  oca = '{"players": ["Sara", "Juan"], "rules": {"preset": "classic"}}',
}
local kind, keys, endless
local idle, steps, sentAt = {}, {}, {}

-- wrk's own percentiles count made-up samples for each stall. pgbench's do not, so moves are timed here.
local ffi = require("ffi")
ffi.cdef("typedef struct { long seconds, nanos; } moment; int clock_gettime(int clock, moment *time);")
local time = ffi.new("moment")
local function millis()
  ffi.C.clock_gettime(1, time)
  return tonumber(time.seconds) * 1e3 + tonumber(time.nanos) / 1e6
end

function setup(thread)
  table.insert(threads, thread)
  thread:set("number", #threads)
end

function init(args)
  endless, keys, latencies = args[1] == "endless", args[2] == "keys", {}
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
  sentAt[game] = millis()
  return wrk.format("POST", game .. route, { ["Idempotency-Key"] = keys and tostring(steps[game]) or nil }, body)
end

function response(status, _, body)
  if status > 201 then return end
  local game = "/" .. kind .. "/" .. body:match('^{"id":"(.-)"')
  -- Creations take time too, but do not count as moves.
  if status == 200 then table.insert(latencies, millis() - sentAt[game]) end
  if body:find('"status":"finished"', 1, true) then
    steps[game], sentAt[game] = nil, nil
  else
    steps[game] = (steps[game] or -1) + 1
    table.insert(idle, game)
  end
end

function done(summary)
  local all = {}
  for _, thread in ipairs(threads) do
    for _, latency in ipairs(thread:get("latencies")) do table.insert(all, latency) end
  end
  table.sort(all)
  local errors = summary.errors
  if errors.status + errors.connect + errors.read + errors.write + errors.timeout > 0 then
    print("failed")
  else
    print(string.format("%d %.1f", #all / (summary.duration / 1e6), all[math.ceil(#all * 0.99)]))
  end
end
