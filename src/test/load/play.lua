-- Clients for wrk. They play whole two-player games, one after another, with one request under way in each game.
-- Arguments: "generala" or "oca", then "keys" to send an Idempotency-Key, or "club" to play in the club of $CLUB_FILE.
local threads = {}
local boxes = { "ones", "twos", "threes", "fours", "fives", "sixes", "doble", "escalera", "full", "poker", "generala" }
local setups = {
  generala = '{"players": ["Sara", "Juan"]}',
  oca = '{"players": ["Sara", "Juan"], "rules": {"preset": "classic"}}',
}
local kind, keys
local idle, steps, sentAt = {}, {}, {}
local club, organiser
local members, tokens, toPlay = {}, {}, {}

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

-- The file has the club's id with its organiser's token, and then each member's name with theirs.
local function readClub()
  local lines = io.lines(os.getenv("CLUB_FILE"))
  club, organiser = lines():match("(%S+) (%S+)")
  for line in lines do
    local name, token = line:match("(%S+) (%S+)")
    table.insert(members, name)
    tokens[name] = "Bearer " .. token
  end
  math.randomseed(number)
end

function init(args)
  if args[2] == "club" then readClub() end
  kind, keys, latencies = args[1], args[2] == "keys", {}
end

local function nextMove(step)
  if kind == "oca" then return "/move", "{}" end
  if step % 4 == 0 then return "/roll", "{}" end
  if step % 4 < 3 then return "/roll", '{"holdPositions": [0, 1]}' end
  return "/score", '{"box": "' .. boxes[math.floor(step / 8) + 1] .. '"}'
end

-- In a club the organiser seats two members, so that a game takes one request to create there too.
local function create()
  if not club then return wrk.format("POST", "/" .. kind, {}, setups[kind]) end
  local first = math.random(#members)
  local second = (first + math.random(#members - 1) - 1) % #members + 1
  local setup = string.format('{"club": "%s", "players": ["%s", "%s"]}', club, members[first], members[second])
  return wrk.format("POST", "/" .. kind, { Authorization = "Bearer " .. organiser }, setup)
end

function request()
  local game = table.remove(idle)
  if not game then return create() end
  local route, body = nextMove(steps[game])
  sentAt[game] = millis()
  local headers = { ["Idempotency-Key"] = keys and tostring(steps[game]) or nil, Authorization = toPlay[game] }
  return wrk.format("POST", game .. route, headers, body)
end

function response(status, _, body)
  if status > 201 then return end
  local game = "/" .. kind .. "/" .. body:match('^{"id":"(.-)"')
  -- Creations take time too, but do not count as moves.
  if status == 200 then table.insert(latencies, millis() - sentAt[game]) end
  if body:find('"status":"finished"', 1, true) then
    steps[game], sentAt[game], toPlay[game] = nil, nil, nil
  else
    if club then toPlay[game] = tokens[body:match('"(.-)"', select(2, body:find('"turn":{"player":', 1, true)))] end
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
  if #all == 0 or errors.status + errors.connect + errors.read + errors.write + errors.timeout > 0 then
    print("failed")
  else
    print(string.format("%d %.1f", #all / (summary.duration / 1e6), all[math.ceil(#all * 0.99)]))
  end
end
