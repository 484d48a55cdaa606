-- Without its head, the table is gone for a process of format 1.
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('RENAME', KEYS[1], KEYS[2]) end
-- That release could leave a torn transaction open in the log, and Redis would then drop every
-- single write after it. These two writes are logged as a transaction, whose end closes that one.
redis.call('PERSIST', KEYS[3])
redis.call('SET', KEYS[3], 1)
redis.call('DEL', KEYS[3])
