-- Leases run on Redis's clock, so the servers' clocks need not agree. They are never logged, and
-- have no expiry of Redis's own, whose deletion could join a commit in a transaction.
local fields, peers = unpack(KEYS)
local table_id, process, note, lease = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])
redis.set_repl(redis.REPL_NONE)

local state = redis.call('HMGET', fields, 'head', 'seal')
if not state[1] then return nil end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local entries = redis.call('HGETALL', peers)

local full = false
if lease > 0 then
  local reply = redis.pcall('HSET', peers, process, cmsgpack.pack(now + lease, note))
  full = type(reply) == 'table'
  if full and not (reply.err:find('OOM ') or reply.err:find('MISCONF ')) then return reply end
else
  redis.pcall('HDEL', peers, process)
end

local others, changed = {}, lease > 0
for index = 1, #entries, 2 do
  local peer, expires, said = entries[index], cmsgpack.unpack(entries[index + 1])
  if peer == process then
    changed = lease == 0 or said ~= note
  elseif expires <= now then
    redis.pcall('HDEL', peers, peer)
  elseif peer ~= 'turn' then
    others[#others + 1] = { peer, said }
  end
end
if changed and not full then
  for _, other in ipairs(others) do redis.pcall('PUBLISH', other[1], table_id .. ' peers') end
end
return { state[1], state[2], others, full and 1 or 0 }
