package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import java.util.List;
import java.util.Map;

/**
 * Where a stranger can play just now, whole.
 *
 * @param tables those with a free seat first, then the oldest
 * @param waiting by game, how many people are waiting for a quick match; absent for none
 */
@JsonTypeName("tables")
public record Tables(List<PublicTable> tables, Map<String, Integer> waiting)
        implements ServerMessage {}
