local seq = redis.call('HGET', KEYS[1], 'seq') or redis.call('HGET', KEYS[2], 'seq')
if not seq then return nil end
return { seq, redis.call('HGETALL', KEYS[3]) }
