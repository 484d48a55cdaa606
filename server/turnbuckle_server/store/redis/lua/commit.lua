-- Redis logs a script of several writes as a transaction, and some versions lose later writes
-- after one is torn. So this makes one logged write, and keeps turns out of the log.
local fields, peers = unpack(KEYS)
local table_id, process, base, waiting = unpack(ARGV, 1, 4)
local TURN_MILLISECONDS = 500

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local head = redis.call('HGET', fields, 'head')
if not head then return { 'missing' } end

local others, holder = {}, nil
for _, name in ipairs(redis.call('HKEYS', peers)) do
  if name == 'turn' then
    local expires, whose = cmsgpack.unpack(redis.call('HGET', peers, name))
    if expires > now() then holder = whose end
  elseif name ~= process then
    others[#others + 1] = name
  end
end

-- A process that loses a race has the next turn. Otherwise a quicker one could starve it for good.
if head ~= base then
  if waiting == '1' and not holder then
    redis.set_repl(redis.REPL_NONE)
    redis.pcall('HSET', peers, 'turn', cmsgpack.pack(now() + TURN_MILLISECONDS, process))
  end
  return { 'stale', head }
end

local writes = #ARGV > 4
if writes and holder and holder ~= process then return { 'wait' } end
if writes then redis.call('HSET', fields, unpack(ARGV, 5)) end

redis.set_repl(redis.REPL_NONE)
if holder == process then redis.pcall('HDEL', peers, 'turn') end
if writes then
  for _, peer in ipairs(others) do redis.pcall('PUBLISH', peer, table_id .. ' head') end
end
return { 'done' }
