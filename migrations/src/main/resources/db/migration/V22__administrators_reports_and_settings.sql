ALTER TABLE account
    ADD COLUMN admin        boolean NOT NULL DEFAULT false,
    ADD COLUMN ban_reason   text,
    -- A clean-up takes banned_at away once this has passed. The same goes for a mute.
    ADD COLUMN banned_until timestamptz,
    ADD COLUMN muted_at     timestamptz,
    ADD COLUMN mute_reason  text,
    ADD COLUMN muted_until  timestamptz,
    ADD CONSTRAINT account_admin_is_a_user CHECK (NOT admin OR password_hash IS NOT NULL);
CREATE INDEX account_admins ON account (id) WHERE admin;
CREATE INDEX account_muted ON account (id) WHERE muted_at IS NOT NULL;

CREATE INDEX account_newest ON account (created_at DESC, id);

-- The administrator who made it in the console. It goes if they do.
ALTER TABLE password_reset ADD COLUMN made_by uuid REFERENCES account ON DELETE CASCADE;

-- The IP address, or the /64, that someone last came from. It is kept only for holds.
CREATE TABLE last_address (
    account_id uuid PRIMARY KEY REFERENCES account ON DELETE CASCADE,
    network    text NOT NULL,
    -- Up to a day early.
    seen_at    timestamptz NOT NULL
);
CREATE INDEX last_address_by_network ON last_address (network);
CREATE INDEX last_address_by_age ON last_address (seen_at);

CREATE TABLE address_hold (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    network    text NOT NULL,
    account_id uuid REFERENCES account ON DELETE SET NULL,
    held_until timestamptz NOT NULL,
    UNIQUE (account_id, network)
);
CREATE INDEX address_hold_by_network ON address_hold (network);

-- What administrators have chosen, as JSON. A server with no row has the defaults.
CREATE TABLE server_setting (
    single   boolean PRIMARY KEY DEFAULT true CHECK (single),
    format   smallint NOT NULL,
    settings text NOT NULL
);

-- It has no foreign keys, so that it outlasts whatever it names. Entries are made one at a time, so
-- their numbers commit in order and servers can follow them.
CREATE TABLE audit_entry (
    number     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    made_at    timestamptz NOT NULL,
    -- Both are null for the command line.
    actor_id   uuid,
    actor      text,
    action     text NOT NULL,
    subject_id uuid,
    subject    text,
    detail     text
);
CREATE INDEX audit_entry_by_subject ON audit_entry (subject_id);

CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'The audit log can only be added to';
END $$;
CREATE TRIGGER refuse_audit_change BEFORE UPDATE OR DELETE ON audit_entry
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();

CREATE TABLE report (
    id           uuid PRIMARY KEY,
    number       bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    made_at      timestamptz NOT NULL,
    reporter_id  uuid REFERENCES account ON DELETE SET NULL,
    subject_id   uuid REFERENCES account ON DELETE SET NULL,
    -- Null only for a picture that no player uploaded.
    subject_name text,
    kind         text NOT NULL,
    reason       text NOT NULL,
    room_id      uuid,
    -- Who wrote the caption was a secret of the game when it was reported.
    anonymous    boolean NOT NULL,
    -- The same for a report that is sent twice.
    digest       text NOT NULL,
    format       smallint NOT NULL,
    evidence     text NOT NULL,
    -- A copy of a player's photo, since they can delete their own.
    photo        bytea,
    closed_at    timestamptz,
    closed_by    text,
    upheld       boolean
);
CREATE UNIQUE INDEX report_once ON report (digest) WHERE closed_at IS NULL;
CREATE INDEX report_by_reporter ON report (reporter_id);
CREATE INDEX report_by_subject ON report (subject_id);

-- The words that only some notices have, such as the reason for a mute.
ALTER TABLE pending_notice ADD COLUMN detail text;
ALTER TABLE notice ADD COLUMN detail text;

-- A pack's revision is drawn afresh whenever its owner adds to it or changes it, which also ends
-- its sharing. So the latest have the highest.
CREATE SEQUENCE pack_revision;
ALTER TABLE pack
    ADD COLUMN revision  bigint NOT NULL DEFAULT nextval('pack_revision'),
    ADD COLUMN shared_as text;
CREATE INDEX pack_shared ON pack (id) WHERE shared_as IS NOT NULL;

-- Servers keep shared packs in memory, and must hear when one goes, however it does.
CREATE FUNCTION announce_packs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NOTIFY meme_packs;
    RETURN NULL;
END $$;
CREATE TRIGGER announce_shared_pack AFTER UPDATE OR DELETE ON pack
    FOR EACH ROW WHEN (OLD.shared_as IS NOT NULL) EXECUTE FUNCTION announce_packs();

-- What each server measured, once a minute. The counts are of that minute.
CREATE TABLE server_sample (
    taken_at      timestamptz NOT NULL,
    -- Its address in a cluster; empty for a single server.
    node          text NOT NULL,
    online        integer NOT NULL,
    sockets       integer NOT NULL,
    rooms         integer NOT NULL,
    move_millis   real,
    mails_sent    integer NOT NULL,
    mails_failed  integer NOT NULL,
    pushes_sent   integer NOT NULL,
    pushes_failed integer NOT NULL,
    -- Why the latest mail and push failed, and why it was turning newcomers away.
    mail_fault    text,
    push_fault    text,
    overload      text
);
CREATE INDEX server_sample_by_time ON server_sample (taken_at);

CREATE TABLE last_backup (
    single   boolean PRIMARY KEY DEFAULT true CHECK (single),
    taken_at timestamptz NOT NULL
);

-- For the games of each day.
CREATE INDEX match_by_time ON match (finished_at);
