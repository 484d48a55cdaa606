-- Redis does not roll a script back, so every check comes before the first write. A full Redis
-- refuses only that first write, which must therefore be one that takes memory.
local head_key, documents, receipts, peers, recent, turn = unpack(KEYS, 1, 6)
local series = { events = KEYS[7], patches = KEYS[8], checkpoints = KEYS[9], fights = KEYS[10] }
local table_id, process, packed = unpack(ARGV, 1, 3)
local RECENT_COMMITS, RECENT_SECONDS, TURN_MILLISECONDS = 64, 60, 500

local head = redis.call('HMGET', head_key, 'seq', 'stamp')
if not head[1] then return { 'missing' } end

local asked, repeated = cmsgpack.unpack(ARGV[4]), {}
for index, seq in ipairs(#asked > 0 and redis.call('HMGET', receipts, unpack(asked)) or {}) do
  if seq then repeated[#repeated + 1] = { asked[index], seq } end
end
if #repeated > 0 then return { 'repeated', repeated } end

local base, stamp, changes = unpack(cmsgpack.unpack(packed))
local seq = base[1]
-- A process that loses a race has the next turn. Otherwise a quicker one could starve it for good.
if head[2] ~= base[2] then
  if #asked > 0 then redis.pcall('SET', turn, process, 'NX', 'PX', TURN_MILLISECONDS) end
  return { 'stale', redis.call('XRANGE', recent, seq + 1, '+') }
end
local holder = redis.call('GET', turn)
if holder and holder ~= process and #changes > 0 then return { 'wait' } end

if #changes > 0 then redis.call('HSET', head_key, 'seq', seq + #changes, 'stamp', stamp) end
if holder == process then redis.pcall('DEL', turn) end
if #changes == 0 then return { 'done' } end
local written, issued = {}, { stamp, seq + #changes }
for _, change in ipairs(changes) do
  seq = seq + 1
  issued[#issued + 1] = change[2]
  issued[#issued + 1] = seq
  for name, data in pairs(change[3]) do written[name] = data end
  for name, row in pairs(change[4]) do redis.call('XADD', series[name], seq .. '-1', 'row', row) end
end
redis.call('HSET', receipts, unpack(issued))
for name, data in pairs(written) do
  if data == '' then
    redis.call('HDEL', documents, name)
  else
    redis.call('HSET', documents, name, data)
  end
end

-- Only a table that is open in another process pays for keeping and announcing the commit.
local shared = false
for _, peer in ipairs(redis.call('HKEYS', peers)) do
  if peer ~= process then
    shared = true
    redis.pcall('PUBLISH', peer, table_id .. ' head')
  end
end
if shared then
  redis.call('XADD', recent, 'MAXLEN', RECENT_COMMITS, seq .. '-1', 'commit', packed)
  redis.call('EXPIRE', recent, RECENT_SECONDS)
end
return { 'done' }
