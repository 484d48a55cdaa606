-- One HSET or HDEL, if the expected fields hold the expected values.
local key, command, makes_room, expected = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])
local rest = 4 + 2 * expected
for index = 4, rest - 1, 2 do
  if redis.call('HGET', key, ARGV[index]) ~= ARGV[index + 1] then return 0 end
end
-- A full Redis lets a script go on once it has begun to write. PERSIST changes nothing here.
if makes_room == '1' then redis.call('PERSIST', key) end
redis.call(command, key, unpack(ARGV, rest))
return 1
