evaluate(new File(basedir, 'edit-save.groovy'))
