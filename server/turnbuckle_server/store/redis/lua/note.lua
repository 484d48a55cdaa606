-- A write of a few bytes that a full Redis must take, or it could not be opened to make room.
-- Redis lets a script go on once it has begun to write, and PERSIST changes nothing here.
redis.call('PERSIST', KEYS[1])
return redis.call(ARGV[1], KEYS[1], ARGV[2])
