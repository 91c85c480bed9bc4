-- The stretches in which a server has run, by a count of milliseconds that only running advances.
-- Through each, the date was that count plus shift_millis. Clean-ups judge age by these, so that a
-- wrong clock deletes nothing.
CREATE TABLE uptime (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    from_millis bigint NOT NULL,
    until_millis bigint NOT NULL,
    shift_millis bigint NOT NULL
);

-- A database that is already in use has been running until the last thing that it stored.
INSERT INTO uptime (from_millis, until_millis, shift_millis)
SELECT -9223372036854775808, 0, extract(epoch FROM latest) * 1000
FROM (SELECT greatest((SELECT max(written_at) FROM journal),
                      (SELECT max(used_at) FROM sign_in),
                      (SELECT max(created_at) FROM account)) AS latest) stored
WHERE latest IS NOT NULL;
