package parlor.protocol.http;

import java.util.List;

/** Some of my notices. */
public record NoticeIds(List<String> ids) {}
