-- Daily and planned tables. All of it is copied out of the room's journal.
ALTER TABLE room
    ADD COLUMN turn_hours smallint,
    -- The seats whose people a daily match waits for.
    ADD COLUMN awaited    smallint[] NOT NULL DEFAULT '{}',
    -- When a daily match must next be looked at, in the milliseconds of the table uptime.
    ADD COLUMN due_millis bigint,
    ADD COLUMN starts_at  timestamptz,
    ADD COLUMN reminded   boolean NOT NULL DEFAULT false;
CREATE INDEX room_by_deadline ON room (due_millis, id) WHERE due_millis IS NOT NULL;
CREATE INDEX room_to_remind ON room (starts_at) WHERE starts_at IS NOT NULL AND NOT reminded;

-- When a lasting invite was sent; null for one that lasts two minutes.
ALTER TABLE invite ADD COLUMN lasting_since timestamptz;
-- Its table's planned time, as its recipient was last told.
ALTER TABLE invite ADD COLUMN planned_for timestamptz;
CREATE INDEX invite_by_room ON invite (room_code) WHERE lasting_since IS NOT NULL;

-- Written with the change that causes a notice, and taken out as it is filed. It has no foreign
-- key and is never updated, so that the journal's writer can add to it without waiting for a lock.
CREATE TABLE pending_notice (
    number     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id uuid NOT NULL,
    topic      text NOT NULL,
    -- Null withdraws the notice on that topic.
    kind       text,
    sender_id  uuid,
    game       text,
    path       text,
    starts_at  timestamptz,
    created_at timestamptz NOT NULL,
    send_until timestamptz NOT NULL
);
CREATE INDEX pending_notice_by_account ON pending_notice (account_id);

-- A person's inbox. A later notice on a topic replaces the earlier one.
CREATE TABLE notice (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    topic      text NOT NULL,
    kind       text NOT NULL,
    sender_id  uuid REFERENCES account ON DELETE CASCADE,
    game       text,
    path       text NOT NULL,
    starts_at  timestamptz,
    created_at timestamptz NOT NULL,
    -- After this it is only in the inbox.
    send_until timestamptz NOT NULL,
    -- Its kind was switched off, or it came in quiet hours.
    silent     boolean NOT NULL,
    unread     boolean NOT NULL DEFAULT true,
    UNIQUE (account_id, topic)
);
CREATE INDEX notice_by_sender ON notice (sender_id) WHERE sender_id IS NOT NULL;
CREATE INDEX notice_by_age ON notice (created_at);

-- Someone with no row has the defaults.
CREATE TABLE notice_setting (
    account_id        uuid PRIMARY KEY REFERENCES account ON DELETE CASCADE,
    muted             text[] NOT NULL,
    quiet_from        time,
    quiet_until       time,
    time_zone         text NOT NULL,
    by_mail           boolean NOT NULL,
    -- Kept as it is, since every mail repeats it. All it can do is to switch by_mail off.
    unsubscribe_token text NOT NULL UNIQUE
);

-- The server's VAPID key pair, as PKCS #8 and X.509. One row at most.
CREATE TABLE push_key (
    single      boolean PRIMARY KEY DEFAULT true CHECK (single),
    private_key bytea NOT NULL,
    public_key  bytea NOT NULL
);

-- A browser that takes pushes, for as long as its sign-in lasts.
CREATE TABLE push_subscription (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    endpoint   text NOT NULL UNIQUE,
    account_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    sign_in    text NOT NULL REFERENCES sign_in ON DELETE CASCADE,
    p256dh     text NOT NULL,
    auth       text NOT NULL,
    name       text NOT NULL,
    created_at timestamptz NOT NULL
);
CREATE INDEX push_subscription_by_account ON push_subscription (account_id);
CREATE INDEX push_subscription_by_sign_in ON push_subscription (sign_in);

-- A push or a mail that has yet to be accepted by its service. Taking one to send puts off due_at.
CREATE TABLE dispatch (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id      uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    kind            text NOT NULL CHECK (kind IN ('PUSH', 'MAIL', 'RESET', 'CONFIRMATION')),
    notice_id       uuid REFERENCES notice ON DELETE CASCADE,
    subscription_id uuid REFERENCES push_subscription ON DELETE CASCADE,
    due_at          timestamptz NOT NULL,
    attempts        smallint NOT NULL DEFAULT 0,
    -- It was put off once, because its person seemed to be looking at Parlor.
    held            boolean NOT NULL DEFAULT false
);
CREATE INDEX dispatch_by_time ON dispatch (due_at);
CREATE INDEX dispatch_by_account ON dispatch (account_id);
CREATE INDEX dispatch_by_notice ON dispatch (notice_id);
CREATE INDEX dispatch_by_subscription ON dispatch (subscription_id);

ALTER TABLE account ADD COLUMN email_confirmed boolean NOT NULL DEFAULT false;

CREATE TABLE email_confirmation (
    token_hash text PRIMARY KEY,
    account_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
);
CREATE INDEX email_confirmation_by_account ON email_confirmation (account_id);

-- Nothing that was sent to an address, or proved about it, holds for the next.
CREATE FUNCTION forget_address() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.email_confirmed = false;
    DELETE FROM email_confirmation WHERE account_id = NEW.id;
    DELETE FROM password_reset WHERE account_id = NEW.id;
    RETURN NEW;
END $$;
CREATE TRIGGER forget_address BEFORE UPDATE OF email ON account
    FOR EACH ROW WHEN (OLD.email <> NEW.email) EXECUTE FUNCTION forget_address();

-- A short code with which a second device gets a sign-in. Each sign-in has one at most.
CREATE TABLE device_code (
    sign_in    text PRIMARY KEY REFERENCES sign_in ON DELETE CASCADE,
    code_hash  text NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
);
