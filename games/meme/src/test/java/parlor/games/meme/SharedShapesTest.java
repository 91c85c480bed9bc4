package parlor.games.meme;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Each scene gets copies of just the shapes that it uses. */
class SharedShapesTest {
    @Test
    void aSceneGetsOnlyThePartsThatItNeeds() {
        var shapes = new SharedShapes("""
                <svg><defs>
                  <!-- <g id="old"> -->
                  <g id="cat"><g><use href="#eye"/></g></g>
                  <circle id="eye" fill="url(#shine)"/>
                  <g id="dog"/>
                  <radialGradient id="shine"><stop/></radialGradient>
                </defs></svg>""");
        assertThat(shapes.complete("<svg><use href=\"#cat\"/><use href=\"#eye\"/></svg>"))
                .containsOnlyOnce("id=\"eye\"")
                .contains("id=\"cat\"", "id=\"shine\"")
                .doesNotContain("dog", "old");
    }
}
