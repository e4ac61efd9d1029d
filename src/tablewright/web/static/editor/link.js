// The bench's link to the map editor, which opens whichever entry the bench has.

document.getElementById("to-editor").search += location.search.replace("?", "&");
