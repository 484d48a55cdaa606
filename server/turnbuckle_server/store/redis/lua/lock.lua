-- Take or renew a lock, or with 0 milliseconds release it. PERSIST lets it work on a full Redis.
local key, holder, milliseconds = KEYS[1], ARGV[1], ARGV[2]
local held = redis.call('GET', key)
if held and held ~= holder then return 0 end
redis.set_repl(redis.REPL_NONE)
redis.call('PERSIST', key)
if milliseconds == '0' then
  redis.call('DEL', key)
else
  redis.call('SET', key, holder, 'PX', milliseconds)
end
return 1
