package parlor.server.community;

import org.jdbi.v3.core.Handle;

import parlor.server.storage.StoredJson;

import java.util.List;
import java.util.Optional;

/** The SQL for the server's settings. */
public record SettingsStore(Handle handle) {
    private static final int FORMAT = 1;
    private static final StoredJson JSON = new StoredJson(List.of());

    public CommunitySettings read() {
        return find().orElse(CommunitySettings.DEFAULTS);
    }

    /** Empty until one has been changed. */
    Optional<CommunitySettings> find() {
        return handle.select("SELECT settings FROM server_setting")
                .mapTo(String.class)
                .findOne()
                .map(json -> JSON.read(json, CommunitySettings.class));
    }

    public void write(CommunitySettings settings) {
        handle.execute("""
                INSERT INTO server_setting (format, settings) VALUES (?, ?)
                ON CONFLICT (single) DO UPDATE SET format = excluded.format, settings = excluded.settings""", FORMAT, JSON.write(settings));
    }
}
