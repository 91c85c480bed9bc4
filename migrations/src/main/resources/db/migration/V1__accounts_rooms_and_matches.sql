-- A guest is an account without credentials, so registering keeps the id.
CREATE TABLE account (
    id            uuid PRIMARY KEY,
    name          text NOT NULL,
    username      text,
    username_key  text CONSTRAINT account_username_unique UNIQUE,
    email         text,
    email_key     text CONSTRAINT account_email_unique UNIQUE,
    password_hash text,
    created_at    timestamptz NOT NULL,
    CONSTRAINT account_credentials_whole
        CHECK (num_nulls(username, username_key, email, email_key, password_hash) IN (0, 5))
);

CREATE TABLE sign_in (
    token_hash text PRIMARY KEY,
    account_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    created_at timestamptz NOT NULL,
    used_at    timestamptz NOT NULL
);
CREATE INDEX sign_in_by_account ON sign_in (account_id);

-- The journal is the truth about a room. status and has_password are copies, for listing rooms.
CREATE TABLE room (
    id           uuid PRIMARY KEY,
    code         text NOT NULL UNIQUE,
    game         text NOT NULL,
    -- Raised by each load; an append that carries an older epoch is refused.
    epoch        bigint NOT NULL DEFAULT 0,
    -- The journal position that replay starts from.
    checkpoint   bigint NOT NULL DEFAULT 0,
    status       text NOT NULL DEFAULT 'lobby' CHECK (status IN ('lobby', 'playing', 'finished')),
    has_password boolean NOT NULL DEFAULT false,
    created_by   uuid REFERENCES account ON DELETE SET NULL,
    -- The id of the room.create message, so that sending it again makes no second room.
    message_id   text,
    created_at   timestamptz NOT NULL,
    UNIQUE (created_by, message_id)
);

-- Who is seated where: another copy, for listing a person's open tables.
CREATE TABLE room_seat (
    room_id    uuid NOT NULL REFERENCES room ON DELETE CASCADE,
    seat       smallint NOT NULL,
    account_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    PRIMARY KEY (room_id, seat)
);
CREATE INDEX room_seat_by_account ON room_seat (account_id);

-- No foreign key: every append already locks the room's row to check its epoch.
CREATE TABLE journal (
    room_id    uuid NOT NULL,
    position   bigint NOT NULL,
    written_at timestamptz NOT NULL,
    format     smallint NOT NULL,
    entries    text NOT NULL,
    PRIMARY KEY (room_id, position)
);

-- A finished match. Its record holds the options and every event, and outlives the room.
CREATE TABLE match (
    id          uuid PRIMARY KEY,
    room_id     uuid NOT NULL,
    game        text NOT NULL,
    started_at  timestamptz NOT NULL,
    finished_at timestamptz NOT NULL,
    format      smallint NOT NULL,
    record      text NOT NULL
);

-- Everyone who held a seat in a match, with that seat's result. A seat can change hands.
CREATE TABLE match_player (
    match_id   uuid NOT NULL REFERENCES match ON DELETE CASCADE,
    account_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    seat       smallint NOT NULL,
    score      integer NOT NULL,
    won        boolean NOT NULL,
    started    boolean NOT NULL,
    finished   boolean NOT NULL,
    PRIMARY KEY (match_id, account_id)
);
CREATE INDEX match_player_by_account ON match_player (account_id);
