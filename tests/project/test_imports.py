"""What import-linter cannot say: no module imports itself in a circle, even inside a function."""

from graphlib import TopologicalSorter

import grimp


def test_the_modules_can_be_put_in_order():
    graph = grimp.build_graph("utopia_nb", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("utopia_nb.core.session") < order.index("utopia_nb.api.campaign")
