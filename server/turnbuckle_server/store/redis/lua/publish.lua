local draft, fields = unpack(KEYS)
local count, replace = tonumber(ARGV[1]), ARGV[2] == '1'
if redis.call('HLEN', draft) == count and (replace or redis.call('EXISTS', fields) == 0) then
  redis.call('RENAME', draft, fields)
end
