"""Shows and hides nodes."""

from panda3d.core import NodePath


def set_visible(node: NodePath, is_visible: object) -> None:
    if is_visible:
        node.show()
    else:
        node.hide()
