// The bundler makes a chunk for each set of scripts that share a file. All three import this, so that
// there is only one, which the first page can preload. The build fails if the two that are fetched
// later share a file that the first lacks.

import "../features/home/HubPage";
import "../kit";
import "parlor/games";
